import { word, type Message } from '@payoffwiki/messages';
import { answersIn, promptFor, type Attempt } from '../translate/engine/prompt.ts';
import type { Question } from '../translate/engine/question.ts';
import type { Reply } from '../translate/engine/reply.ts';
import { runEngine, type Engine } from './run-engine.ts';

const RUNS_AT_ONCE = 2;
/** A prompt holds at most this many texts, and starts no new text after this many characters. */
const BATCH = { texts: 12, characters: 4000 };

/** The run stops when failures in a row weigh this much. A good answer starts the count again. */
const PATIENCE = 6;
const WEIGHTS = { timeout: 3, failedRun: 2, refusedAnswer: 1 };

/** Asks one engine, for as many files as there are, until it has failed too often. */
export class Asker {
  readonly #engine: Engine;
  #failures = 0;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  get hasGivenUp(): boolean {
    return this.#failures >= PATIENCE;
  }

  /** Calls `onReplies` as they arrive, each under the text of its question. */
  async ask(
    questions: readonly Question[],
    onReplies: (replies: ReadonlyMap<string, Reply>) => Promise<void>,
  ): Promise<void> {
    const waiting = questions.map((question): Attempt => ({ question }));
    const work = async (): Promise<void> => {
      while (waiting.length > 0 && !this.hasGivenUp) {
        const failuresBefore = this.#failures;
        const { replies, again } = await this.#run(waiting.splice(0, this.#sizeOfBatch(waiting)));
        waiting.unshift(...again);
        await onReplies(replies).catch((error: unknown) => {
          waiting.length = 0;
          throw error;
        });
        // The other run shows whether the engine is stuck, or only this text.
        if (this.#failures - failuresBefore >= WEIGHTS.timeout) return;
      }
    };
    while (waiting.length > 0 && !this.hasGivenUp) {
      const runs = await Promise.allSettled(Array.from({ length: RUNS_AT_ONCE }, work));
      for (const run of runs) if (run.status === 'rejected') throw run.reason;
    }
  }

  /** Without a prompt, each text has its own run, so that one bad answer spoils no other. */
  #sizeOfBatch(waiting: readonly Attempt[]): number {
    let [size, characters] = [0, 0];
    const most = this.#engine.isModel ? Math.min(BATCH.texts, waiting.length) : 1;
    while (size < most && characters < BATCH.characters)
      characters += waiting[size++]!.question.text.length;
    return size;
  }

  async #run(
    batch: readonly Attempt[],
  ): Promise<{ replies: Map<string, Reply>; again: Attempt[] }> {
    const { isModel } = this.#engine;
    const input = isModel ? promptFor(batch) : batch[0]!.question.text;
    const output = await runEngine(this.#engine, input, variablesFor(batch[0]!, isModel));
    if ('failure' in output) {
      this.#failures +=
        output.failure.key === 'engine.timeout' ? WEIGHTS.timeout : WEIGHTS.failedRun;
      return { replies: new Map(batch.map(({ question }) => [question.text, output])), again: [] };
    }
    const answers = isModel ? answersIn(output.text, batch.length) : [output.text];
    const [replies, again] = [new Map<string, Reply>(), [] as Attempt[]];
    for (const [index, { question, rejected }] of batch.entries()) {
      const answer = answers[index];
      const failure: Message | undefined =
        answer === undefined ? { key: 'engine.skipped' } : question.faultIn(answer);
      if (failure && !rejected)
        again.push({ question, rejected: { answer: answer ?? '', finding: word(failure) } });
      else replies.set(question.text, failure ? { failure } : { text: answer! });
    }
    const refused = [...replies.values()].filter((reply) => 'failure' in reply).length;
    this.#failures = refused < replies.size ? 0 : this.#failures + refused * WEIGHTS.refusedAnswer;
    return { replies, again };
  }
}

function variablesFor(
  { question, rejected }: Attempt,
  isModel: boolean | undefined,
): Record<string, string> {
  const languages = {
    PAYOFF_SOURCE_LANG: question.languages.source,
    PAYOFF_TARGET_LANG: question.languages.target,
  };
  if (isModel) return languages;
  return {
    ...languages,
    PAYOFF_KIND: question.kind,
    PAYOFF_FINDING: rejected?.finding.replaceAll('\0', '') ?? '',
  };
}
