// A claim without `expect`, or a setting without its colon, must not pass for a caption.

import { excerpt, nearest, type Message } from '@payoffwiki/messages';
import { CHOICES, SETTING_NAMES } from '../block/draft.ts';
import { claimNames, formOf, isClaimName, kindsNamed } from '../claims/forms.ts';
import { TYPE_NAMES } from '../claims/statement.ts';
import { replacing, type Faults } from '../faults.ts';
import { toAscii } from '../numbers/plain.ts';
import type { Span } from '../text/span.ts';
import type { Known } from './headers.ts';
import { derivesMatrix } from './matrix-names.ts';

const LONGEST_SLIP = 500;
const SIGN = String.raw`(?:[=≈≠≤≥<>~]|!=|\\(?:approx|neq?|[lg]eq?)\b)`;
const CLAIM = new RegExp(
  String.raw`^-?([\p{L}-]+)(\(.*\))?(?: ?(${SIGN}) ?\S|[ ;]+(-?[\d./]+)$|$)`,
  'u',
);
const INNER_CLAIM = new RegExp(String.raw`(?<![\p{L}-])([\p{L}-]+)(?:\([^()]*\))? ?${SIGN}`, 'gu');
/** As in `strategy(Row) 1, 0` and `favours Row`. A caption would start with a capital. */
const UNSIGNED_CLAIM = /^([a-z-]+)(?:\(.*\) .+| \p{Lu}\S*)$/u;
const SETTING = /^(\p{L}+)((?:[ .,;:=/|(>→"]|-(?!\d))+)(.+?)[ .,;)"]*$/u;

/** Reports a line that was probably meant as a claim or a setting, and says whether it did. */
export function reportSlip(line: Span, known: Known, faults: Faults): boolean {
  if (line.text.length > LONGEST_SLIP) return false;
  const bare = withoutMarkup(line.text);
  const text = excerpt(line.text);
  const report = (message: Message, right: string | undefined) => {
    const verbatim = faults.text.startsWith(line.text, line.at);
    faults.report(line, message, 'bad-block', replacing(line, verbatim ? right : undefined));
    return true;
  };
  const setting = settingIn(bare, known);
  if (setting)
    return report({ key: 'setting.asCaption', values: { text, line: excerpt(setting) } }, setting);
  const claim = claimIn(bare);
  if (!claim) return false;
  const certain = claim === bare && !line.text.includes('\\');
  return report(
    { key: 'caption.claim', values: { text, claim: excerpt(claim) } },
    certain ? `expect ${claim}` : undefined,
  );
}

export function checkCaption(caption: Span, known: Known, faults: Faults): void {
  if (reportSlip(caption, known, faults)) return;
  const doubt = doubtAbout(caption.text.slice(0, LONGEST_SLIP), known);
  if (doubt) faults.notice(caption, doubt);
}

/** What else a caption could mean. */
function doubtAbout(caption: string, { settings }: Known): Message | undefined {
  const bare = withoutMarkup(caption);
  const values = { text: excerpt(caption) };
  const words = [...toAscii(caption).matchAll(INNER_CLAIM)].map(([, word]) => word!);
  if ([...words, UNSIGNED_CLAIM.exec(bare)?.[1] ?? ''].some(isClaimName))
    return { key: 'caption.holdsClaim' };
  if (/^\(?costs?\)?[.:]?$/i.test(bare) && !settings.includes('payoffs'))
    return { key: 'caption.saysCosts', values };
  return derivesMatrix(caption) ? { key: 'caption.holdsFormula', values } : undefined;
}

/** Without a list's bullet, emphasis, or the marks that a claim has in prose. */
function withoutMarkup(text: string): string {
  return toAscii(text)
    .replace(
      /\\(?:payoff|text[a-z]*|math[a-z]+)(?=\{)|[*`${}]|^(?:[-+•>"|]|\d\.) ?(?= |\p{L}+"? ?:)|^"|^_+|_+$/gu,
      '',
    )
    .trim()
    .replace(/^(?:payoff: ?|expect[ ;,:]+)(?=[\p{L}-]+ ?[(=≈≠])/iu, '');
}

/** The claim that a line seems to make, as it would follow `expect`. */
function claimIn(text: string): string | undefined {
  const [, word = '', brackets, sign, number] = CLAIM.exec(text) ?? [];
  // A caption starts with a capital, so only an exact name counts there.
  const lowerCase = /^\p{Ll}/u.test(word);
  const near = lowerCase && word.length > 4 && sign ? nearest(word, claimNames()) : undefined;
  const name = kindsNamed(word).length > 0 ? word : near;
  if (!name || SETTING_NAMES.includes(word.toLowerCase())) return undefined;
  const standsAlone = kindsNamed(name).some((kind) => formOf(kind).takes === '');
  // "Class 3" and "Payoff = profit" are captions.
  if (/^type$/i.test(name) && !namesType(text)) return undefined;
  if (number)
    return standsAlone && lowerCase && name !== 'class' ? `${name} = ${number}` : undefined;
  const isClaim = sign ? standsAlone || brackets : lowerCase && brackets;
  return isClaim ? text.replace(word, name) : undefined;
}

/** "Type = A" and "type 1" are captions of a game with several types of player. */
function namesType(text: string): boolean {
  return TYPE_NAMES.some((name) => text.toLowerCase().includes(name));
}

/** The setting that a line seems to give, as it should be written. */
function settingIn(text: string, { settings }: Known): string | undefined {
  const [, word = '', gap = '', value = ''] = SETTING.exec(text) ?? [];
  const name = word && nearest(word, SETTING_NAMES);
  if (!name || settings.includes(name)) return undefined;
  const choices: readonly string[] = CHOICES[name as keyof typeof CHOICES] ?? [];
  const typed = value.replace(/^(?:are|is|as) /i, '').toLowerCase();
  const choice = typed.includes(' ') ? undefined : nearest(typed, choices);
  if (choice && choice[0] === typed[0]) return `${name}: ${choice}`;
  if (name !== word.toLowerCase()) return undefined;
  const counts = (name === 'digits' || name === 'plays') && /^\d+$/.test(value);
  // "Players, moves and payoffs" starts as a sentence does, and a setting would not.
  const punctuated = /[;:=→>]/.test(gap) || (word === name && gap !== ' ');
  return counts || (punctuated && choices.length === 0) ? `${name}: ${value}` : undefined;
}
