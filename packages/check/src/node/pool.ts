import { availableParallelism } from 'node:os';
import { checkArticle } from '../check-article.ts';
import type { ArticleInWiki, ArticleReport } from '../report.ts';
import type { Job } from './worker.ts';

/** A thread costs about as much to start and warm up as this many articles do to check. */
const ARTICLES_PER_THREAD = 40;
const MOST_THREADS = 8;

/** Uses one thread for every 40 articles, up to the number of cores. */
export async function checkArticles(
  articles: readonly ArticleInWiki[],
  onEach: () => void,
): Promise<ArticleReport[]> {
  const counted = (report: ArticleReport): ArticleReport => {
    onEach();
    return report;
  };
  const wanted = Math.ceil(articles.length / ARTICLES_PER_THREAD);
  const threads = Math.min(wanted, availableParallelism(), MOST_THREADS);
  if (threads < 2)
    return articles.map(({ wiki, article }) => counted(checkArticle(wiki.read(article))));

  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    filename: new URL('worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    // A thread then need not wait for its next article.
    concurrentTasksPerWorker: 2,
    // The host's own flags, such as --input-type, may not suit a thread.
    execArgv: [],
  });
  try {
    const jobs = articles.map(({ wiki, article }): Job => ({ article, budget: wiki.budget }));
    // A thread that fails between two jobs rejects neither of them.
    const failure = new Promise<never>((_, reject) => pool.on('error', reject));
    return await Promise.race([
      failure,
      Promise.all(jobs.map((job) => pool.run(job).then(counted))),
    ]);
  } catch (error) {
    throw error instanceof Error ? Object.assign(error, error.cause) : error;
  } finally {
    // Tinypool's threads lack this method, which Node calls if one fails while the pool closes.
    for (const thread of pool.threads) Object.assign(thread, { removeListener: () => thread });
    await pool.destroy();
  }
}
