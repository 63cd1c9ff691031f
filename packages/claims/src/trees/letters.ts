import { given, Quotient, type Values } from '@payoffwiki/algebra';
import type { TreeExample } from '@payoffwiki/notation';
import type { Claim } from '@payoffwiki/notation/internal';
import {
  analyseTree,
  testProfile,
  type Arithmetic,
  type ProfileTests,
  type Tree,
  type TreeNode,
} from '@payoffwiki/solver/tree';
import type { Stated } from '../answer.ts';
import type { TreeContext } from '../context.ts';
import { ONE, over, plus, times, ZERO } from '../letters/arithmetic.ts';
import {
  amount,
  mixStatement,
  NeedsNumbers,
  NoAnswer,
  type Decider,
  type Reader,
} from '../letters/decider.ts';
import { Order } from '../letters/order.ts';
import { attempt, type LetteredGame } from '../letters/truth.ts';
import { Terms, Written } from '../letters/written.ts';
import { assessmentOf, failureOf, mapMixes, mixesIn, type Concept } from './assessment.ts';
import { judge as strategies } from './claims/strategies.ts';
import { judge as subgames } from './claims/subgames.ts';
import { mixesOf } from './profiles.ts';
import type { TreeQuestion } from './question.ts';
import { beliefNeeded } from './refusal.ts';

/** What a claim asks of a tree, in one case of the letters. */
interface TreeInquiry extends Reader {
  readonly question: TreeQuestion;
  testsOf(behaviour: readonly (readonly Quotient[])[]): ProfileTests<Quotient>;
}

/** Only the claims that test a profile, or count places, can be decided with letters. */
const DECIDERS: Partial<Record<Claim['kind'], Decider<Stated<'profile'>, TreeInquiry>>> = {
  'tree-nash': equilibrium('nash'),
  spe: equilibrium('spe'),
  pbe: equilibrium('pbe'),
  'tree-payoff': {
    solve: (inquiry) => amount(ownTests(inquiry).payoffs()[inquiry.question.player]!),
  },
  belief: {
    solve(inquiry) {
      const belief = ownTests(inquiry).belief(inquiry.question.set);
      if (!belief) throw new NoAnswer();
      return mixStatement(belief);
    },
  },
  subgames: { solve: ({ question }) => subgames.solve(question) },
  strategies: { solve: ({ question }) => strategies.solve(question) },
};

function equilibrium(concept: Concept): Decider<Stated<'profile'>, TreeInquiry> {
  return {
    solve() {
      throw new NeedsNumbers();
    },
    holds(answer, inquiry) {
      const { at, written, question } = inquiry;
      const stated = mapMixes(assessmentOf(answer, question.example.tree), (mix) =>
        written.exact(mix),
      );
      if (!mixesIn(stated).every((mix) => at.isDistribution(mix))) return false;
      const failure = failureOf(concept, inquiry.testsOf(stated.behaviour), stated.beliefs);
      if (failure?.kind === 'no-belief') throw beliefNeeded(failure.set, question.example.tree);
      return !failure;
    },
  };
}

/** Of the profile in the claim's brackets. */
function ownTests(inquiry: TreeInquiry): ProfileTests<Quotient> {
  const { at, written, question } = inquiry;
  const behaviour = attempt(() =>
    mixesOf(question.plays, question.example.tree).map((mix) =>
      mix.map((numeral) => written.value(numeral)),
    ),
  );
  if (typeof behaviour === 'string' || !behaviour.every((mix) => at.isDistribution(mix)))
    throw new NoAnswer();
  return inquiry.testsOf(behaviour);
}

const NO_LETTERS = { names: [], values: new Map(), free: [], range: [], sample: new Map() };

/** A tree of numbers counts too, since a claim's own mixes may have letters. */
export function letteredTree(context: TreeContext): LetteredGame {
  const { example, analysis } = context;
  return {
    letters: example.letters ?? NO_LETTERS,
    settingFor(values) {
      const terms = new Terms(context, values);
      const tree = example.letters
        ? withNumbers(example.tree, example.letters.nodes, (each) => given(each, values)!)
        : withNumbers(example.tree, example.tree.nodes, (each) => Quotient.of(each));
      return {
        ask({ kind, player, set = 0, plays }, signs) {
          const decider = DECIDERS[kind];
          if (!decider) throw new NeedsNumbers();
          const at = new Order(signs);
          const inquiry: TreeInquiry = {
            at,
            written: new Written(at, terms),
            question: { ...context, player, set, plays },
            testsOf: (behaviour) => testProfile(tree, behaviour, arithmeticIn(at)),
          };
          return [decider, inquiry];
        },
      };
    },
    solvedAt(values) {
      const plain = exampleAt(example, values);
      return { example: plain, analysis: analyseTree(plain.tree, analysis.options) };
    },
  };
}

function arithmeticIn(at: Order): Arithmetic<Quotient> {
  return {
    zero: ZERO,
    one: ONE,
    plus,
    times,
    dividedBy: over,
    compare: (a, b) => at.compare(a, b),
  };
}

function exampleAt(example: TreeExample, values: Values): TreeExample {
  const { tree, letters } = example;
  if (!letters) return example;
  return {
    ...example,
    tree: withNumbers(tree, letters.nodes, (each) => each.evaluate(values)!),
    letters: undefined,
  };
}

/** The tree with its own labels, and the numbers of `nodes`. */
function withNumbers<From, To>(
  tree: Tree,
  nodes: readonly TreeNode<From>[],
  change: (number: From) => To,
): Tree<To> {
  const changed = tree.nodes.map((node, index): TreeNode<To> => {
    const other = nodes[index]!;
    const numbers =
      other.kind === 'leaf' ? other.payoffs : other.kind === 'chance' ? other.probabilities : [];
    if (node.kind === 'leaf') return { ...node, payoffs: numbers.map(change) };
    return node.kind === 'chance' ? { ...node, probabilities: numbers.map(change) } : node;
  });
  return { ...tree, nodes: changed };
}
