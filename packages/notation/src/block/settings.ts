import { VIEWS, type Example, type View } from '../example.ts';
import { suggest, type Faults } from '../faults.ts';
import { toAscii } from '../numbers/plain.ts';
import { excerpt } from '@payoffwiki/messages';
import { isQuoted, readLabel, tidyLabel } from '../text/label.ts';
import { within, type Span } from '../text/span.ts';
import { splitOutside } from '../text/split.ts';
import type { Draft } from './draft.ts';

/** The settings that mean something without the game. */
export interface Settings extends Pick<
  Example,
  'id' | 'title' | 'digits' | 'decimal' | 'dominance'
> {
  readonly show: readonly View[] | undefined;
  readonly costs: boolean | undefined;
  readonly thousands: boolean | undefined;
}

export function readSettings({ settings }: Draft, faults: Faults): Settings {
  const choose = <Choice extends string>(
    name: keyof typeof settings,
    choices: readonly Choice[],
  ) => {
    return settings[name] && readChoice(settings[name], choices, `values of "${name}"`, faults);
  };
  const payoffs = choose('payoffs', ['costs', 'gains']);
  const thousands = choose('thousands', ['yes', 'no']);
  return {
    id: settings.id && readId(settings.id, faults),
    title: settings.title && readTitle(settings.title.text),
    show: settings.show && readViews(settings.show, faults),
    digits: settings.digits && readDigits(settings.digits, faults),
    decimal: choose('decimal', ['comma', 'point']),
    dominance: choose('dominance', ['weak', 'strict', 'mixed']),
    costs: payoffs && payoffs === 'costs',
    thousands: thousands && thousands === 'yes',
  };
}

export function readChoice<Choice extends string>(
  { text, at }: Span,
  choices: readonly Choice[],
  plural: string,
  faults: Faults,
): Choice | undefined {
  const choice = choices.find((choice) => choice === toAscii(text).toLowerCase());
  if (!choice)
    faults.report(
      at,
      `"${excerpt(text)}" is not one of the ${plural}. ${suggest(text, choices, plural)}`,
    );
  return choice;
}

function readId({ text, at }: Span, faults: Faults): string {
  if (!/^[\p{L}\p{N}\p{M}_][\p{L}\p{N}\p{M}_.-]*$/u.test(text)) {
    faults.report(
      at,
      `"${excerpt(text)}" cannot be an id. Use letters, digits and hyphens, as in "red-blue".`,
    );
  }
  return text.normalize();
}

export function readTitle(text: string): string {
  return isQuoted(text) ? readLabel(text) : tidyLabel(text);
}

function readViews(span: Span, faults: Faults): View[] | undefined {
  const items = splitOutside(span, /[,;，；、]/y).map((item) => within(item));
  const views = items.flatMap((item) => readChoice(item, VIEWS, 'views', faults) ?? []);
  return views.length > 0 ? [...new Set(views)] : undefined;
}

const MOST_DIGITS = 100;

function readDigits({ text, at }: Span, faults: Faults): number | undefined {
  const digits = toAscii(text);
  if (/^\d+$/.test(digits) && Number(digits) <= MOST_DIGITS) return Number(digits);
  faults.report(
    at,
    `"digits" is "${excerpt(text)}". Give a whole number from 0 to ${MOST_DIGITS}.`,
  );
  return undefined;
}
