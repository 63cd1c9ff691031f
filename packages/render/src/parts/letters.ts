import { writeTex, writeText, type Quotient } from '@payoffwiki/algebra';
import type { Claim } from '@payoffwiki/claims';
import { formula, label, type Inline } from '../document.ts';
import type { Scene } from '../scene.ts';
import type { TreeScene } from '../trees/scene.ts';

type Words = Pick<Scene, 'words' | 'numerals'>;

export function hasFreeLetters({ example }: Pick<Scene, 'example'>): boolean {
  return Boolean(example.letters?.free.length);
}

/** An expression that the solver worked out. */
export function worked({ numerals, medium }: Scene, value: Quotient): Inline {
  if (value.constant) return numerals.exact(value.constant);
  if (medium === 'terminal') return numerals.expression(writeText(value));
  // Where no TeX is typeset, the minus and the products must still look right.
  const tex = writeTex(value)
    .replaceAll('-', '−')
    .replace(/(?<![−+]) (?![−+])/g, '{}');
  return label(`$${tex}$`);
}

/** A chain such as `0 < V < C`, as conditions and values are written in data. */
export function chain({ numerals }: Words, text: string): Inline {
  const parts = text.split(/ ([<≤=≠≥>≈]) /).map((part, index) => {
    if (index % 2 === 1) return ` ${part} `;
    const root = /sqrt|√/.test(part) && part.replace(/\\?sqrt\s*[({]\s*(\d+)\s*[)}]/g, '√$1');
    return root ? root.replace(/\\?sqrt/g, '√').replaceAll('-', '−') : numerals.expression(part);
  });
  return formula(...parts);
}

/** Such as `V = 2, C = 3`. */
export function assigned(scene: Words, text: string): Inline {
  return scene.words.clauseList(text.split(', ').map((each) => chain(scene, each)));
}

/** What the letters of a game may be. */
export function lettersLine(scene: Scene | TreeScene): Inline | undefined {
  const { letters } = scene.example;
  if (!letters) return undefined;
  const ranges = letters.free.length > 0 ? letters.range.map(({ text }) => text) : [];
  const values = [...letters.values].map(([name, value]) => `${name} = ${value.toString()}`);
  const conditions = [...ranges, ...values].map((text) => chain(scene, text));
  if (conditions.length === 0) return undefined;
  return scene.words.say('letters.here', { conditions: scene.words.clauseList(conditions) });
}

/** The sentence that goes with a claim's `when` or `iff`. */
export function withCondition(scene: Words, { condition }: Claim, statement: Inline): Inline {
  if (!condition) return statement;
  const { words } = scene;
  const alternatives = condition.chains.map((all) =>
    words.clauseList(all.map((text) => chain(scene, text))),
  );
  const conditions = words.list(alternatives, 'disjunction');
  return words.say(`letters.${condition.kind}`, { conditions, statement });
}
