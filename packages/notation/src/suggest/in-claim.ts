import { claimNames, formOf, kindsNamed, type Form } from '../claims/forms.ts';
import { CLASS_NAMES, TYPE_NAMES } from '../claims/statement.ts';
import { writeName } from '../claims/write-name.ts';
import type { AnyExample } from '../tree/example.ts';
import {
  forLastItem,
  named,
  playerNamed,
  type Suggestion,
  type Suggestions,
} from './suggestion.ts';

const SEPARATORS = /[(（,，;；|｜=＝≈≠]|\s(?:vs\.?|then)\s/;
const BAR = /[|｜]|\svs\.?\s/;
const COMMA = /[,，]/;

/** `typed` is the claim up to the cursor. */
export function inClaim(typed: string, example: AnyExample | undefined): Suggestions {
  const kind = example && ('tree' in example ? 'tree' : 'table');
  const formsOf = (name: string): Form[] => kindsNamed(name, kind).map(formOf);
  // The right side of a comparison may be a claim too.
  const side = typed.split(/[<>≤≥]=?/).at(-1)!;
  const [, name = '', rest = ''] = /^\s*[-−]?([a-z-]*)(.*)$/is.exec(side)!;
  if (rest === '') {
    const items = claimNames(kind).map((text): Suggestion => {
      const usages = formsOf(text).map(({ takes }) => (takes ? `${text}(${takes})` : text));
      return { kind: 'claim', text, detail: [...new Set(usages)].join(', ') };
    });
    return { replaces: name.length, items };
  }
  if (!example) return { replaces: 0, items: [] };
  const [question = '', ...answers] = rest.split(/[=＝≈≠]/);
  const operands = question.replace(/^\s*[(（]|[)）]\s*$/g, '').split(COMMA);
  const player = playerNamed(operands[0]!, example);
  const isInBrackets = question.split(/[(（]/).length > question.split(/[)）]/).length;
  const items = formsOf(name).flatMap((form) => {
    if (answers.length === 0)
      return isInBrackets ? forOperand(form, operands, player, example) : [];
    const isMeant = (form.takes === '') === (question.trim() === '');
    return isMeant ? forAnswer(form, answers.at(-1)!, player, example) : [];
  });
  return forLastItem(rest, SEPARATORS, items);
}

function forOperand(
  { takes }: Form,
  operands: readonly string[],
  player: number,
  example: AnyExample,
): Suggestion[] {
  const typed = operands.join();
  if (takes === 'PROFILE then PROFILE') return inProfile(typed.split(/\sthen\s/).at(-1)!, example);
  if (operands.length === 1) return takes.startsWith('PLAYER') ? playersOf(example) : [];
  if (takes.endsWith('MOVE')) return movesOf(example, (owner) => player < 0 || owner === player);
  if (takes.endsWith('MIX')) return movesOf(example, (owner) => owner !== player);
  return takes.endsWith('PROFILE') ? inProfile(typed, example) : [];
}

function forAnswer(
  { gives }: Form,
  typed: string,
  player: number,
  example: AnyExample,
): Suggestion[] {
  const none = gives.endsWith('none') ? named('word', ['none']) : [];
  if (gives === 'player') return [...playersOf(example), ...named('word', ['none'])];
  if (gives === 'class') return named('word', CLASS_NAMES);
  if (gives === 'type') return named('word', TYPE_NAMES);
  if (gives === 'path') return movesOf(example, () => true);
  if (['equilibrium', 'behaviour', 'assessment'].includes(gives)) return inProfile(typed, example);
  if (gives.startsWith('cells')) {
    const cell = typed.split(/[(（]/).at(-1)!;
    const place = Math.max(cell.split(COMMA).length, cell.split(BAR).length) - 1;
    return [...movesOf(example, (owner) => owner === place), ...none];
  }
  if (!/^(?:move|mix)/.test(gives)) return [];
  return [...movesOf(example, (owner) => owner === Math.max(0, player)), ...none];
}

function inProfile(typed: string, example: AnyExample): Suggestion[] {
  return movesOf(example, (owner) => owner === typed.split(BAR).length - 1);
}

function playersOf({ game }: AnyExample): Suggestion[] {
  return named('player', game.players.map(writeName));
}

function movesOf({ game }: AnyExample, isWanted: (owner: number) => boolean): Suggestion[] {
  return game.moves.flatMap((moves, owner) =>
    (isWanted(owner) ? moves : []).map((move): Suggestion => {
      return { kind: 'move', text: writeName(move), detail: game.players[owner] };
    }),
  );
}
