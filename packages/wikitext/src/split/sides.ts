import type { Message } from '@payoffwiki/messages';
import { quote, type Account } from '../account.ts';
import { captionOf } from '../read/links.ts';
import { headingOf, lineOf, listMarkOf, type Line } from '../syntax/lines.ts';
import { rawOf } from '../syntax/nodes.ts';
import type { Detector } from './languages.ts';
import { repairFormulas } from './repair-formulas.ts';
import { repairTemplates } from './repair.ts';
import { bothMatrices } from './table-labels.ts';
import type { Unit } from './unit.ts';

export interface Sides {
  readonly source: Line[];
  readonly translation: Line[];
  /** For a translated table, the line of the source's. */
  readonly twins: Map<number, number>;
}

const BY_A_PERSON = /<font color=["#\w]|\[\[\p{sc=Han}+[\]|]/u;
const SOURCE_ONLY = /^\{\{\s*(?:short description|displaytitle)/i;

/** The lines of each page. */
export function sidesOf(units: readonly Unit[], detector: Detector, account: Account): Sides {
  const sides: Sides = { source: [], translation: [], twins: new Map() };
  for (const [at, unit] of units.entries()) {
    const [source, translation] = linesOf(unit, detector, account);
    if (source[0] && translation[0]) sides.twins.set(translation[0].line, source[0].line);
    // A comment in the translation's language is about the translation.
    const foreign =
      unit.kind === 'comment' &&
      detector.weigh(source[0]!.raw.replace(/^<!-- Older revision:/, '')) < 0;
    const inList =
      unit.kind === 'comment' &&
      [units[at - 1], units[at + 1]].every(
        (other) => other?.source[0] && listMarkOf(other.source[0]),
      );
    append(foreign ? sides.translation : sides.source, source, inList);
    append(sides.translation, translation, false);
  }
  return sides;
}

/** A blank line ends each paragraph, but would end a list too. */
function append(page: Line[], lines: readonly Line[], inline: boolean): void {
  const [last, first] = [page.at(-1), lines[0]];
  if (!first) return;
  if (inline && last && listMarkOf(last)) {
    page[page.length - 1] = {
      ...last,
      raw: last.raw + first.raw,
      nodes: [...last.nodes, ...first.nodes],
    };
    return;
  }
  if (last && !(listMarkOf(last) && listMarkOf(first))) page.push(lineOf('', last));
  for (const line of lines) page.push(line);
}

function linesOf(
  { kind, source, translations }: Unit,
  detector: Detector,
  account: Account,
): [Line[], Line[]] {
  const [original] = source;
  if (!original)
    account.note('undecided', translations[0]!, {
      key: 'split.noSource',
      values: { text: quote(translations[0]!.raw) },
    });
  if (kind === 'table') return [source, translations];
  if (kind === 'comment') return [source, []];
  const caption = kind === 'wordless' && translations.length === 1 && captionOf(original!.nodes);
  if (caption) {
    const picture = original!.raw.slice(0, original!.raw.lastIndexOf(caption));
    return [source, [lineOf(`${picture}${translations[0]!.raw}]]`, translations[0]!)]];
  }
  if (kind === 'matrix' || kind === 'wordless') {
    const [own, translated] =
      kind === 'matrix'
        ? bothMatrices(original!, translations[0]?.raw, detector)
        : [original!, original!];
    const aside = translations.map((line) =>
      setAside(line, { key: 'split.brokenMarkup' }, account),
    );
    return [
      [own],
      SOURCE_ONLY.test(own.raw)
        ? aside
        : [translated, ...aside.flatMap((line) => [lineOf('', line), line])],
    ];
  }
  // A person's translation follows the machine's, and only a person adds links and colours.
  const chosen = translations.findLast(({ raw }) => BY_A_PERSON.test(raw)) ?? translations.at(-1);
  if (!chosen) {
    account.note(
      'undecided',
      original!,
      kind === 'heading' ? { key: 'split.untranslatedHeading' } : { key: 'split.untranslatedText' },
    );
    return [source, kind === 'heading' ? source : []];
  }
  const kept = withMarksOf(
    original,
    repairFormulas(repairTemplates(chosen, source, account), source, account),
  );
  const rivals = translations
    .filter((line) => line !== chosen)
    .flatMap((rival) => {
      if (rival.raw !== chosen.raw)
        return [
          setAside(rival, { key: 'split.twoTranslations', values: { line: chosen.line } }, account),
        ];
      account.note('set-aside', rival, { key: 'split.repeatedTranslation' });
      return [];
    });
  if (listMarkOf(kept))
    return [source, [{ ...kept, nodes: [...kept.nodes, ...rivals.flatMap(({ nodes }) => nodes)] }]];
  return [source, [kept, ...rivals.flatMap((rival) => [lineOf('', rival), rival])]];
}

function setAside(line: Line, message: Message, account: Account): Line {
  account.note('set-aside', line, message);
  const body = `Set aside: ${line.raw}`;
  const raw = `<!-- ${body} -->`;
  return { raw, line: line.line, nodes: [{ type: 'comment', raw, body, line: line.line }] };
}

/** Machine translation drops the marks of a heading or a list. */
function withMarksOf(original: Line | undefined, line: Line): Line {
  if (!original) return line;
  const heading = headingOf(original);
  const marks = '='.repeat(heading?.depth ?? 0);
  if (heading)
    return lineOf(`${marks} ${rawOf(headingOf(line)?.nodes ?? line.nodes)} ${marks}`, line);
  return listMarkOf(original) && !listMarkOf(line)
    ? lineOf(`${listMarkOf(original)} ${line.raw}`, line)
    : line;
}
