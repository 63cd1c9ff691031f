import { VIEWS, type Example, type Implied, type View } from '../example.ts';
import { Fault, nameList, replacing, suggestion, type Faults } from '../faults.ts';
import { toAscii } from '../numbers/plain.ts';
import { readNumber } from '../numbers/read-number.ts';
import { excerpt, nearest, sentences, type Message, type Value } from '@payoffwiki/messages';
import { isQuoted, readLabel, tidyLabel } from '../text/label.ts';
import { within, type Span } from '../text/span.ts';
import { splitOutside } from '../text/split.ts';
import { TREE_VIEWS, type TreeView } from '../tree/example.ts';
import { CHOICES, type Draft } from './draft.ts';

/** The settings that mean something without the game. */
export interface Settings extends Pick<
  Example,
  'id' | 'title' | 'digits' | 'decimal' | 'dominance'
> {
  readonly show: readonly (View | TreeView)[] | undefined;
  readonly costs: boolean | undefined;
  readonly implied: Implied | undefined;
  readonly keepTies: boolean | undefined;
  readonly thousands: boolean | undefined;
}

export function readSettings({ settings, outline }: Draft, faults: Faults): Settings {
  const choose = <Name extends keyof typeof CHOICES>(name: Name) => {
    const span = settings[name];
    return span && readChoice<(typeof CHOICES)[Name][number]>(span, CHOICES[name], name, faults);
  };
  const payoffs = settings.payoffs ? readPayoffWords(settings.payoffs, faults) : [];
  const [thousands, ties, decimal] = [choose('thousands'), choose('ties'), choose('decimal')];
  const symmetric = payoffs.includes('symmetric');
  if (symmetric && settings.sum) faults.report(settings.sum, { key: 'implied.both' });
  return {
    id: settings.id && readId(settings.id, faults),
    title: settings.title && readTitle(settings.title.text),
    show: settings.show && readViews(settings.show, outline ? TREE_VIEWS : VIEWS, faults),
    digits: settings.digits && readDigits(settings.digits, faults),
    decimal,
    dominance: choose('dominance'),
    costs: payoffs.includes('costs') || (payoffs.includes('gains') ? false : undefined),
    implied: symmetric ? { kind: 'symmetric' } : settings.sum && readSum(settings.sum, decimal),
    keepTies: ties && ties === 'keep',
    thousands: thousands && thousands === 'yes',
  };
}

function readPayoffWords(span: Span, faults: Faults): (typeof CHOICES.payoffs)[number][] {
  const items = splitOutside(span, /\s*[,;，；、]\s*|\s+(?=costs|gains|symmetric)/y);
  const words = items.flatMap(
    (item) => readChoice(within(item), CHOICES.payoffs, 'payoffs', faults) ?? [],
  );
  if (words.includes('costs') && words.includes('gains'))
    faults.report(span, { key: 'implied.costsAndGains' });
  return words;
}

/** A sum that cannot be read leaves no game, since the table would be solved as zero-sum. */
function readSum(span: Span, decimal: Example['decimal']): Implied {
  const number = readNumber(span.text, decimal);
  if (!number.fault) return { kind: 'sum', value: number.value, spelling: number.spelling };
  if (number.fault !== 'not-a-number') throw new Fault(span, number.reason, number.fault);
  throw new Fault(span, { key: 'implied.badSum', values: { text: excerpt(span.text) } });
}

export function readChoice<Choice extends string>(
  span: Span,
  choices: readonly Choice[],
  setting: string,
  faults: Faults,
): Choice | undefined {
  const { text } = span;
  const choice = choices.find((choice) => choice === toAscii(text).toLowerCase());
  if (choice) return choice;
  const [unknown, all] = aboutChoices(setting, excerpt(text), nameList(choices));
  const message = sentences(unknown, suggestion(text, choices, all));
  faults.report(span, message, 'bad-block', replacing(span, nearest(text, choices)));
  return undefined;
}

/** That a text is not a choice of a setting, and what its choices are. */
function aboutChoices(name: string, text: string, names: Value): [Message, Message] {
  if (name === 'show')
    return [
      { key: 'setting.notView', values: { text } },
      { key: 'setting.views', values: { names } },
    ];
  if (name === 'transform')
    return [
      { key: 'setting.notTransform', values: { text } },
      { key: 'setting.transforms', values: { names } },
    ];
  return [
    { key: 'setting.notValue', values: { text, name } },
    { key: 'setting.values', values: { name, names } },
  ];
}

function readId(span: Span, faults: Faults): string {
  const { text } = span;
  if (!/^[\p{L}\p{N}\p{M}_][\p{L}\p{N}\p{M}_.-]*$/u.test(text))
    faults.report(span, { key: 'setting.badId', values: { text: excerpt(text) } });
  return text.normalize();
}

export function readTitle(text: string): string {
  return isQuoted(text) ? readLabel(text) : tidyLabel(text);
}

/** A view of the other kind of game is kept, and reported once the block's kind is known. */
function readViews(
  span: Span,
  likely: readonly (View | TreeView)[],
  faults: Faults,
): Settings['show'] {
  const items = splitOutside(span, /[,;，；、]/y).map((item) => within(item));
  const views = items.flatMap((item) => {
    const name = toAscii(item.text).toLowerCase();
    const view = [...VIEWS, ...TREE_VIEWS].find((each) => each === name);
    return view ?? readChoice(item, likely, 'show', faults) ?? [];
  });
  return views.length > 0 ? [...new Set(views)] : undefined;
}

const MOST_DIGITS = 100;

function readDigits(span: Span, faults: Faults): number | undefined {
  const digits = toAscii(span.text);
  if (/^\d+$/.test(digits) && Number(digits) <= MOST_DIGITS) return Number(digits);
  faults.report(span, {
    key: 'setting.badDigits',
    values: { text: excerpt(span.text), limit: MOST_DIGITS },
  });
  return undefined;
}
