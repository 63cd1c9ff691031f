// What an import or an export did beyond converting, for standard error.
import { sentences, type Message } from '@payoffwiki/messages';
import { commas, type Call } from './command.ts';

const KINDS = ['repaired', 'set-aside', 'undecided'] as const;
const LINES_LISTED = 12;

interface Remark {
  readonly line: number;
  readonly reason: Message;
}

interface Account {
  readonly tally: readonly Message[];
  readonly notes: readonly (Remark & { readonly kind: (typeof KINDS)[number] })[];
}

export function describeAccount({ tally, notes }: Account, file: string, call: Call): string {
  const things = tally.length > 0 ? commas(tally) : ({ key: 'account.plainText' } as const);
  const sections = KINDS.flatMap((kind) => {
    const own = notes.filter((each) => each.kind === kind);
    const heading: Message = { key: `account.${kind}` };
    const key = own.length > 0 ? 'account.section' : 'account.emptySection';
    const lines = noteLines(own, file, call).map((line) => `  ${line}`);
    return [call.word({ key, values: { heading } }), ...lines];
  });
  return [call.word({ key: 'account.converted', values: { things } }), ...sections].join('\n');
}

/** Remarks with the same words share a line. */
export function noteLines(remarks: readonly Remark[], file: string, call: Call): string[] {
  const groups = new Map<string, Remark[]>();
  for (const remark of remarks) {
    const words = call.word(remark.reason);
    if (!groups.has(words)) groups.set(words, []);
    groups.get(words)!.push(remark);
  }
  return [...groups.values()].map(([first, ...others]) => {
    const message = sentences(first!.reason, others.length > 0 && alsoAt(others));
    return `${file}:${first!.line}: ${call.word(message)}`.replaceAll('\n', ' ');
  });
}

function alsoAt(others: readonly Remark[]): Message {
  const lines = commas(others.slice(0, LINES_LISTED).map(({ line }) => line));
  return others.length > LINES_LISTED
    ? { key: 'account.alsoManyLines', values: { lines, count: others.length - LINES_LISTED } }
    : { key: 'account.alsoLines', values: { lines, count: others.length } };
}
