import type { Example } from '@payoffwiki/notation';
import { writeNumber } from '@payoffwiki/notation/internal';
import type { Node } from 'mdast';
import { splitAtFormulas } from '../syntax/dollars.ts';
import { escape, mathTag } from './escape.ts';
import { forMediaWiki } from './tex.ts';

/** A game, where a tree had its block. */
export interface GameNode extends Node {
  readonly type: 'game';
  readonly example: Example;
  /** Whether a payoff is set in bold. */
  readonly isMarked?: ((player: number, outcome: readonly number[]) => boolean) | undefined;
}

declare module 'mdast' {
  interface BlockContentMap {
    game: GameNode;
  }
  interface RootContentMap {
    game: GameNode;
  }
}

/** It needs no template. Its attributes hold what an import cannot see in the cells. */
export function writeGameTable({ example, isMarked }: GameNode): string {
  const { id = '', title, game, namedPlayers, single, spellings, dominance } = example;
  const [rows, columns, ...later] = game.moves as [string[], string[], ...string[][]];
  const choices = later.reduce<number[][]>(
    (heads, moves) => heads.flatMap((head) => moves.map((_, move) => [...head, move])),
    [[]],
  );
  const cellAt = (outcome: readonly number[]) => {
    const cell = outcome.reduce(
      (index, move, player) => index * game.moves[player]!.length + move,
      0,
    );
    const payoffs = (single ? game.payoffs.slice(0, 1) : game.payoffs).map((own, player) => {
      const formula = example.letters?.payoffs[player]![cell]!.text;
      const number = formula
        ? escape(formula.replaceAll('-', '−'))
        : writeNumber(own[cell]!, spellings[player]?.[cell]).replace('-', '−');
      return isMarked?.(player, outcome) ? `'''${number}'''` : number;
    });
    return payoffs.join(', ');
  };
  // Classes, since pandoc cannot read a `data-` attribute.
  const traits = [
    later.length > 0 && `players-${game.players.length}`,
    game.costs && 'costs',
    game.keepTies && 'ties-keep',
    dominance && `dominance-${dominance}`,
  ];
  const classes = traits.flatMap((trait) => (trait ? [` payoff-${trait}`] : [])).join('');
  const anchor = id && ` id="${id.replace(/[^\p{L}\p{N}_.-]/gu, '')}"`;
  const corner = namedPlayers ? game.players.slice(0, 2).map(label).join(' \\ ') : '';
  const headers = (scope: string, labels: readonly string[]) =>
    labels.map((each) => `! scope="${scope}" | ${label(each)}`);
  const body = choices.flatMap((choice) =>
    rows.flatMap((name, row) => [
      '|-',
      ...headers('row', [...choice.map((move, player) => later[player]![move]!), name]),
      `| ${columns.map((_, column) => cellAt([row, column, ...choice])).join(' || ')}`,
    ]),
  );
  return [
    `{| class="wikitable payoff${classes}"${anchor} style="text-align: center"`,
    ...(title ? [`|+ ${label(title)}`] : []),
    '|-',
    ...headers('col', game.players.slice(2)),
    `! ${corner}`.trimEnd(),
    ...headers('col', columns),
    ...body,
    '|}',
  ].join('\n');
}

/** A formula with one of these would not come back from the wiki as it was typed. */
const CHANGED_IN_MATH = /[<%&]/;

function label(text: string): string {
  const parts = splitAtFormulas(text).map((part, at) => {
    if (at % 2 === 0) return escape(part);
    return CHANGED_IN_MATH.test(part) ? escape(`$${part}$`) : mathTag(forMediaWiki(part).text);
  });
  return parts.join('');
}
