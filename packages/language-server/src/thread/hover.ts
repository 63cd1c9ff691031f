import { judgeLine, solvedOf, viewMisfit, writeStatement } from '@payoffwiki/claims';
import type { Answer, Solved } from '@payoffwiki/claims';
import type { Issue, Range } from '@payoffwiki/messages';
import type { AnyExample } from '@payoffwiki/notation';
import { renderAnswer, renderText } from '@payoffwiki/render';
import { pairStates, staleness, type Page } from '@payoffwiki/workspace';
import type { Hover } from 'vscode-languageserver';
import { blocksIn, claimAt, holds, lineAt, rangeOf, type Block } from './blocks.ts';
import { isUnsolved } from './check.ts';
import { markup, type Part } from './markup.ts';
import type { OpenFile } from './open-file.ts';
import type { Session } from './session.ts';

interface Note {
  readonly range: Range;
  readonly parts: readonly Part[];
}

const WIDTH = 72;
/** About a fifth of a second. A hover that needs more says so, since nobody waits for one. */
const SHORT_SEARCH = 100_000_000;

export function hover(file: OpenFile, offset: number, session: Session): Hover | undefined {
  const page = file.kind === 'article' ? session.pageOf(file) : undefined;
  const block = blocksIn(file, session).find((each) => holds(each, offset));
  const notes = [
    block ? aboutBlock(block, file, offset, session) : page && aboutClaim(page, offset, session),
    page && aboutChange(page, offset, session),
  ].filter((note) => note !== undefined);
  if (notes.length === 0) return undefined;
  const parts = notes.flatMap((note) => note.parts);
  return { contents: markup(parts, session.takesMarkdown), range: file.rangeOf(notes[0]!.range) };
}

function aboutClaim(page: Page, offset: number, session: Session): Note | undefined {
  const claim = claimAt(page, offset);
  const solved = claim?.block?.solved;
  if (!solved) return undefined;
  const { start, end, node, answer } = claim;
  const issue = page.examination.issuesAt.get(node)?.find((each) => holds(claim, each.start));
  const range = node.type === 'inlineCode' ? rangeOf(node) : { start, end };
  const verdict = answer
    ? rightParts(answer, solved, session)
    : issue && faultParts(issue, session);
  if (!verdict) return undefined;
  const isOpen = issue?.rule === 'too-large';
  return { range, parts: isOpen ? verdict : [...verdict, ...solution(claim.block!, session)] };
}

function aboutBlock(
  block: Block,
  file: OpenFile,
  offset: number,
  session: Session,
): Note | undefined {
  const { solved } = block;
  if (!solved) return undefined;
  const { example } = solved;
  const range = lineAt(block, offset, file);
  const line = [...example.expects, ...example.asks].find(
    (each) => !each.inherited && each.line === range?.row,
  );
  if (!line || !range) return { range: block, parts: solution(block, session) };
  const { analysis } = solvedOf(block.reading, { budget: SHORT_SEARCH })!;
  const judgement = judgeLine(line, example, analysis);
  if (judgement.issue?.rule === 'too-large')
    return { range, parts: [{ prose: session.word({ key: 'hover.slow' }) }] };
  const verdict =
    judgement.status === 'right'
      ? rightParts(judgement.answer, solved, session)
      : faultParts(judgement.issue, session);
  return { range, parts: [...verdict, ...solution(block, session)] };
}

/** The answer as a claim would state it, and the sentence that the page shows for it. */
function rightParts(answer: Answer, { example }: Solved, session: Session): Part[] {
  const written = writeStatement(answer, { example, decimal: example.decimal });
  const signed = answer.relation === '=' ? written : `${answer.relation} ${written}`;
  const { title } = renderAnswer(answer, example, { language: session.language }).properties;
  const verdict = answer.computed
    ? session.word({ key: 'hover.answer', values: { answer: signed } })
    : session.word({ key: 'hover.right', values: { answer: signed } });
  return [{ prose: verdict }, { prose: String(title) }];
}

function faultParts(issue: Issue, session: Session): Part[] {
  const message = isUnsolved(issue, session) ? ({ key: 'lsp.solving' } as const) : issue.message;
  return [{ prose: session.word(message) }];
}

function solution({ reading }: Pick<Block, 'reading'>, session: Session): Part[] {
  let spent = 0;
  const onProgress = (steps: number): void => void (spent = steps);
  const { example, analysis } = solvedOf(reading, { budget: SHORT_SEARCH, onProgress })!;
  const views = ['solution', 'cases', 'table', 'tree'] as const;
  const view = views.find((each) => !viewMisfit(each, example, analysis)) ?? 'solution';
  const shown = { ...example, show: [view] } as AnyExample;
  const listing = renderText(shown, analysis, { language: session.language, width: WIDTH });
  const isLong = spent > SHORT_SEARCH / 2;
  return [{ listing }, ...(isLong ? [{ prose: session.word({ key: 'hover.brief' }) }] : [])];
}

function aboutChange(page: Page, offset: number, session: Session): Note | undefined {
  const { source, record } = page;
  if (!source || !record) return undefined;
  const pair = pairStates(page, source, record).find(({ translation }) =>
    translation.some((segment) => holds(segment, offset)),
  );
  const cause = pair && staleness(pair, source);
  if (!cause) return undefined;
  return {
    range: { start: pair.translation[0]!.start, end: pair.translation.at(-1)!.end },
    parts: [
      { prose: session.word(cause) },
      { prose: session.word({ key: 'hover.source' }) },
      { listing: pair.source.map(({ raw }) => raw).join('\n\n') },
    ],
  };
}
