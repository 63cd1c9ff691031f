import { repetitions, type Repetition, type Working } from '@payoffwiki/claims';
import { wordStatement } from '../answer.ts';
import { formula, heading, note, paragraph, type Block, type Inline } from '../document.ts';
import { drawStreams } from '../figures/streams.ts';
import { MOST_CELLS } from '../parts/left-out.ts';
import {
  amountOf,
  discountFactor,
  factorOf,
  inequality,
  streamsTable,
  type Streams,
} from '../parts/streams.ts';
import type { Scene } from '../scene.ts';
import type { Drawing } from '../view.ts';

export const view: Drawing = { draw: repeatedView, mostCells: MOST_CELLS };

export function repeatedView(scene: Scene): Block[] {
  const { words, example, analysis } = scene;
  const found = repetitions(example, analysis);
  const title = heading(words.say('repeated.title'));
  if (found.length === 0) return [title, paragraph(words.say('repeated.nothing'))];
  return [
    title,
    paragraph(words.say('repeated.meaning', { delta: discountFactor(scene) })),
    ...found.flatMap((repetition) => workedOut(scene, repetition)),
  ];
}

function workedOut(scene: Scene, { plays, working }: Repetition): Block[] {
  const { words, example, game } = scene;
  const count = game.players.length;
  const [path, punishment] = [plays.slice(0, count), plays.slice(count)].map((part) =>
    wordStatement({ kind: 'profile', plays: part }, example, words),
  ) as [Inline, Inline];
  if (!working) return [note(words.say('repeated.unsolved', { path, punishment }))];
  const isMixed = plays.slice(0, count).some((play) => 'mix' in play);
  return [
    paragraph(
      words.sentences(
        words.say('repeated.plan', { path, punishment }),
        isMixed && words.say('repeated.observed'),
      ),
    ),
    ...alike(scene, working.temptations).flatMap((group) => choice(scene, group)),
    paragraph(conclusion(scene, working, path)),
  ];
}

/** Players who face the same choice share one calculation. */
function alike({ game }: Scene, temptations: readonly Streams[]): Streams[][] {
  const moveName = ({ player, move }: Streams) => game.moves[player]![move];
  const isSame = (a: Streams, b: Streams) =>
    moveName(a) === moveName(b) &&
    (['keeping', 'leaving', 'punished'] as const).every((part) => a[part].equals(b[part]));
  return temptations
    .map((first) => temptations.filter((other) => isSame(first, other)))
    .filter((group, index) => group[0] === temptations[index]);
}

function choice(scene: Scene, group: readonly Streams[]): Block[] {
  const { words, names } = scene;
  const streams = group[0]!;
  const { player, move, keeps } = streams;
  const players = words.list(group.map((each) => names.player(each.player)));
  const values = {
    players,
    count: group.length,
    move: names.amongNumbers(player, move),
    keeping: amountOf(scene, streams.keeping),
    leaving: amountOf(scene, streams.leaving),
    punished: amountOf(scene, streams.punished),
    delta: discountFactor(scene),
  };
  if (keeps === 'always') return [paragraph(words.say('repeated.always', values))];
  const description = words.say('repeated.streams', values);
  const [keeping, leaving, punished] = [streams.keeping, streams.leaving, streams.punished].map(
    ({ constant }) => constant,
  );
  const draw =
    keeping &&
    leaving &&
    punished &&
    (() => drawStreams(scene, { player, keeping, leaving, punished }));
  const title = words.say('repeated.figure', values);
  return [
    draw ? { kind: 'figure', title, description, legend: [], draw } : paragraph(description),
    streamsTable(scene, streams, words.say('repeated.caption', values)),
    paragraph(words.say('repeated.condition')),
    inequality(scene, streams),
    ...(keeps === 'at-least' ? [] : [paragraph(words.say(`repeated.${keeps}`, values))]),
  ];
}

function conclusion(scene: Scene, { least, greatest }: Working, path: Inline): Inline {
  const { words } = scene;
  if (!least) return words.say('repeated.none', { path });
  if (least.isZero && !greatest) return words.say('repeated.any', { path });
  const [delta, threshold] = [discountFactor(scene), factorOf(scene, least)];
  const range = greatest
    ? formula(threshold, ' ≤ ', delta, ' ≤ ', factorOf(scene, greatest))
    : formula(delta, ' ≥ ', threshold);
  return words.say('repeated.lasts', { path, range, threshold });
}
