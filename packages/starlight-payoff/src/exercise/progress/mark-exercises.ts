import { readGame } from '@payoffwiki/notation';
import type { Root } from 'hast';
import { elementsIn } from '../../article/elements.ts';
import { gameFingerprint } from './fingerprint.ts';
import { keyPrefix } from './record.ts';

/**
 * Runs in the build. Gives each exercise of an article the key of its saved progress, and lists those keys.
 * A key names the article and the game, so it outlasts any change to the lesson but one of the numbers.
 */
export function markExercises(tree: Root, base: string, slug: string): string[] {
  const keys: string[] = [];
  for (const { properties } of elementsIn(tree)) {
    const block = properties['dataPayoffExercise'];
    if (typeof block !== 'string') continue;
    const reading = readGame(block);
    const game = reading.tree ?? reading.example;
    if (!game) continue;
    const first = `${keyPrefix(base)}${slug}#${gameFingerprint(game)}`;
    let key = first;
    for (let copy = 2; keys.includes(key); copy++) key = `${first}-${copy}`;
    properties['dataProgress'] = key;
    keys.push(key);
  }
  return keys;
}
