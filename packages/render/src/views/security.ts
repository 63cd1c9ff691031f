import type { Rational } from '@payoffwiki/solver';
import { bullets, cell, columnHeader, heading, paragraph, rowHeader, strong } from '../document.ts';
import type { Block, Inline, Mark, Table } from '../document.ts';
import { inRowTerms } from '../parts/algebra.ts';
import { mixInProse, playsMix } from '../parts/mixes.ts';
import { payoffTables, type Margin } from '../parts/payoff-table.ts';
import { classArgument } from '../parts/special-class.ts';
import { isConstantSum, type Scene } from '../scene.ts';
import type { Drawing } from '../view.ts';
import { plain } from '../words/plain.ts';

export const view: Drawing = { draw: securityView };

function securityView(scene: Scene): Block[] {
  const blocks = isConstantSum(scene) ? opposed(scene) : general(scene);
  return [heading(scene.words.say('security.title')), ...blocks];
}

/** Each move's worst case, with the best of them marked. */
function worstCases(
  scene: Scene,
  player: number,
  title: Inline,
  mark: Mark,
  meaning: Inline,
): Margin {
  const { analysis, amounts } = scene;
  const best = new Set(analysis.maximin(player).moves);
  const entry = (move: number): Inline => {
    const content = amounts.working(
      inRowTerms(scene, player, analysis.extremes(player)[move]!.worst),
    );
    return best.has(move)
      ? { kind: 'marked', marks: [mark], meaning: plain(meaning), content }
      : content;
  };
  return { title, entry };
}

function legend(...entries: [Mark, Inline][]): Block {
  return {
    kind: 'legend',
    entries: entries.map(([mark, meaning]) => ({
      sample: { kind: 'marked', marks: [mark], meaning: plain(meaning), content: 'n' },
      meaning,
    })),
  };
}

function opposed(scene: Scene): Block[] {
  const { analysis, words, names, amounts } = scene;
  const [maximin, minimax] = [words.say('security.maximin'), words.say('security.minimax')];
  const margins = [
    worstCases(scene, 0, words.say('security.rows'), 'highlight', maximin),
    worstCases(scene, 1, words.say('security.columns'), 'box', minimax),
  ] as const;
  const bounds = [analysis.maximin(0), analysis.minimax(1)];
  const guarantees = bounds.map(({ payoff, moves }, player) =>
    words.say(player === 0 ? 'security.guarantees' : 'security.holds', {
      player: names.player(player),
      other: names.player(1 - player),
      moves: names.moves(player, moves, 'disjunction'),
      payoff: strong(amounts.working(payoff)),
    }),
  );
  return [
    ...payoffTables(scene, { margins }),
    legend(['highlight', maximin], ['box', minimax]),
    bullets(guarantees),
    ...gap(scene, bounds[0]!.payoff, bounds[1]!.payoff),
    ...classArgument(scene),
  ];
}

function gap(scene: Scene, guaranteed: Rational, conceded: Rational): Block[] {
  const { analysis, words, amounts, names } = scene;
  if (guaranteed.equals(conceded)) {
    return [paragraph(words.say('security.meet', { value: strong(amounts.working(guaranteed)) }))];
  }
  const { value, strategies } = analysis.solution();
  const said = words.say('security.gap', {
    gap: amounts.working(conceded.minus(guaranteed).abs()),
    value: strong(amounts.concludedPayoff(value)),
    player: names.player(0),
    other: names.player(1),
  });
  const mixes = strategies.map((mix, player) =>
    words.say('sentence', { clause: playsMix(scene, player, mix) }),
  );
  return [paragraph(said), bullets(mixes)];
}

function general(scene: Scene): Block[] {
  const { game, words, names } = scene;
  const safest = words.say('security.safest');
  const margins = game.players.map((_, player) =>
    worstCases(
      scene,
      player,
      words.say('security.worst', { player: names.player(player) }),
      'highlight',
      safest,
    ),
  );
  const tables: Block[] =
    margins.length === 2
      ? payoffTables(scene, { margins: [margins[0]!, margins[1]!] })
      : [
          {
            kind: 'group',
            name: 'tables',
            blocks: margins.map((margin, player) => ownTable(scene, player, margin)),
          },
        ];
  return [
    paragraph(words.say('security.meaning')),
    ...tables,
    legend(['highlight', safest]),
    bullets(game.players.map((_, player) => levels(scene, player))),
  ];
}

function ownTable({ game, words, names }: Scene, player: number, { title, entry }: Margin): Table {
  const head = [[columnHeader(words.say('table.move')), columnHeader(words.say('security.case'))]];
  const body = game.moves[player]!.map((_, move) => [
    rowHeader(names.move(player, move)),
    cell(entry(move)),
  ]);
  return { kind: 'table', style: 'data', caption: title, head, body };
}

function levels(scene: Scene, player: number): Inline {
  const { analysis, words, names, amounts } = scene;
  const [pure, mixed] = [analysis.maximin(player), analysis.security(player)];
  const level = strong(amounts.concludedPayoff(mixed.payoff));
  return words.sentences(
    words.say('security.pure', {
      player: names.player(player),
      moves: names.moves(player, pure.moves, 'disjunction'),
      payoff: amounts.working(pure.payoff),
    }),
    mixed.payoff.equals(pure.payoff)
      ? words.say('security.same', { level })
      : words.say('security.mixed', { level, mix: mixInProse(scene, player, mixed.mix) }),
  );
}
