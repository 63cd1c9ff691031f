import { Rational, type SpecialClass } from '@payoffwiki/solver';
import { paragraph, type Block, type Inline } from '../document.ts';
import type { Scene } from '../scene.ts';
import { sumOf, type Term } from './algebra.ts';

/** For each class that the game is in, why its form alone gives the value. */
export function classArgument(scene: Scene): Block[] {
  const classes = scene.analysis.specialClasses();
  // Being completely mixed is no short cut where another class already gives the value.
  const argued = classes.filter(({ name }) => name !== 'completely-mixed' || classes.length === 1);
  return argued.map((special) =>
    paragraph(
      scene.words.sentences(scene.words.say(`solution.${special.name}`), argument(scene, special)),
    ),
  );
}

function argument(scene: Scene, special: SpecialClass): Inline {
  const { words, amounts, game } = scene;
  const value = amounts.working(special.value);
  switch (special.name) {
    case 'diagonal': {
      if (!special.reciprocalSum) return words.say('argument.diagonal.zero');
      const terms = special.entries.map((entry): Term => [Rational.ONE.dividedBy(entry), '']);
      const sum = [sumOf(scene, terms), ' = ', amounts.working(special.reciprocalSum)];
      return words.say('argument.diagonal', { sum, value });
    }
    case 'latin-square':
      return words.say('argument.latin-square', {
        sum: amounts.working(special.lineSum),
        size: game.moves[0]!.length,
        value,
      });
    default:
      return words.say(`argument.${special.name}`, { value });
  }
}
