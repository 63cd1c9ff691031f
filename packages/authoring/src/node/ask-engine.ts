import type { Reply } from '../translate/engine/reply.ts';
import { runEngine, type Engine } from './run-engine.ts';

const RUNS_AT_ONCE = 2;
const MOST_HANGS_IN_A_ROW = 2;

/** One run for each distinct text, so that one bad answer spoils no other. */
export async function askEngine(
  engine: Engine,
  texts: readonly string[],
  onProgress?: (done: number, total: number) => void,
): Promise<Map<string, Reply>> {
  const distinct = new Set(texts);
  const waiting = distinct.values();
  const replies = new Map<string, Reply>();
  let hangs = 0;
  const work = async (): Promise<void> => {
    for (const text of waiting) {
      const hasGivenUp = hangs >= MOST_HANGS_IN_A_ROW;
      const reply: Reply = hasGivenUp
        ? { failure: { key: 'engine.stoppedAnswering' } }
        : await runEngine(engine, text);
      replies.set(text, reply);
      const hasHung = 'failure' in reply && reply.failure.key === 'engine.timeout';
      if (!hasGivenUp) hangs = hasHung ? hangs + 1 : 0;
      // The other run settles whether the engine is stuck, or only this text.
      if (hasHung) return;
      onProgress?.(replies.size, distinct.size);
    }
  };
  while (replies.size < distinct.size) {
    await Promise.all(Array.from({ length: RUNS_AT_ONCE }, work));
  }
  return replies;
}
