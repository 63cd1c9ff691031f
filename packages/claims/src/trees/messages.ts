import { excerpt, reasonTemplates, type Message, type Value } from '@payoffwiki/messages';
import type { TreeExample } from '@payoffwiki/notation';
import type { Notation } from '../context.ts';
import { numeralOf } from '../numerals.ts';
import { spelledAsInTable } from '../present.ts';
import { writeNumeral } from '../write-numeral.ts';
import { shorten, writePlay } from '../write.ts';
import type { TreeSpeaker } from './reason.ts';
import { writeMoveAt } from './write.ts';

/** For a diagnostic, with names and numbers written as in a claim. */
export function messageSpeaker(example: TreeExample, notation: Notation): TreeSpeaker<Value> {
  return {
    say(key, values) {
      const forCosts = example.game.costs && `${key}_costs` in reasonTemplates('en');
      return { key: forCosts ? `${key}_costs` : key, values } as Message;
    },
    sentences: (items) => ({
      key: 'common.parts',
      values: { parts: { join: 'sentences', items } },
    }),
    name: excerpt,
    player: (player) => excerpt(example.game.players[player]!),
    move: (node, move) => excerpt(writeMoveAt(node, move, notation)),
    payoff: (payoff) =>
      shorten(writeNumeral(spelledAsInTable(numeralOf(payoff), example), notation)),
    probabilities: (mix) => shorten(writePlay({ mix: mix.map(numeralOf) }, 0, notation)),
  };
}
