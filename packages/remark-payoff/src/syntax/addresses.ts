import type { Link, PhrasingContent } from 'mdast';
import type { Extension as TreeExtension } from 'mdast-util-from-markdown';
import { gfmAutolinkLiteral } from 'micromark-extension-gfm-autolink-literal';
import type { Code, Construct, Extension, State, TokenType } from 'micromark-util-types';
import { walk } from '../walk.ts';

// On GitHub a bare address runs to the next space. Chinese has no spaces, so the address would take
// the rest of the paragraph, with its claims. Here it also ends at Chinese punctuation or a backtick.
const END = /[`｀“”…—\u3001-\u3004\u3008-\u301f！（），：；？．～]/;
/** These belong to the sentence when the address ends right after them. */
const TRAILING = /[!"')*,.:;?\]_~]/;

function characterOf(code: Code): string {
  return code === null || code < 0 ? ' ' : String.fromCharCode(code);
}

const trailThenEnd: Construct = {
  partial: true,
  tokenize(effects, ok, nok) {
    return function trail(code): State | undefined {
      if (!TRAILING.test(characterOf(code)))
        return END.test(characterOf(code)) ? ok(code) : nok(code);
      effects.consume(code);
      return trail;
    };
  },
};

/** Reads an address that `github` accepts, if it has an earlier end. Otherwise `github` reads it. */
function endingEarly(github: Construct, type: TokenType): Construct {
  return {
    previous: github.previous,
    tokenize(effects, ok, nok) {
      let openBrackets = 0;
      const start: State = (code) => {
        effects.enter('literalAutolink');
        effects.enter(type);
        return inside(code);
      };
      const inside: State = (code) => {
        const character = characterOf(code);
        if (/[\s<]/.test(character)) return nok(code);
        if (character === ')' && openBrackets > 0) return take(code);
        return effects.check(trailThenEnd, end, take)(code);
      };
      const take: State = (code) => {
        if (characterOf(code) === '(') openBrackets++;
        if (characterOf(code) === ')') openBrackets--;
        effects.consume(code);
        return inside;
      };
      const end: State = (code) => {
        effects.exit(type);
        effects.exit('literalAutolink');
        return ok(code);
      };
      return effects.check(github, start, nok);
    },
  };
}

function constructsFor(letters: string, type: TokenType): [number, Construct][] {
  return Array.from(letters, (letter) => {
    const code = letter.charCodeAt(0);
    const [, address] = gfmAutolinkLiteral().text![code] as [email: Construct, address: Construct];
    return [code, endingEarly(address, type)];
  });
}

export const addressSyntax: Extension = {
  text: Object.fromEntries([
    ...constructsFor('hH', 'literalAutolinkHttp'),
    ...constructsFor('wW', 'literalAutolinkWww'),
  ]),
};

/** GitHub's Markdown finds more addresses in the finished tree. Those have no position. */
export const addressTree: TreeExtension = {
  transforms: [
    (tree) => {
      walk(tree, (parent) => {
        if (!('children' in parent) || !parent.children.some(runsPastEnd)) return;
        const children = parent.children as PhrasingContent[];
        parent.children = children.flatMap((node) => (runsPastEnd(node) ? cut(node) : node));
      });
    },
  ],
};

function runsPastEnd(node: { type: string; position?: unknown; url?: string }): node is Link {
  return node.type === 'link' && !node.position && END.test(node.url!);
}

function cut(link: Link): PhrasingContent[] {
  const rest = link.url.slice(link.url.search(END));
  const [label] = link.children as [{ type: 'text'; value: string }];
  const children = [{ ...label, value: label.value.slice(0, -rest.length) }];
  return [
    { ...link, url: link.url.slice(0, -rest.length), children },
    { type: 'text', value: rest },
  ];
}
