import { gfmAutolinkLiteral } from 'micromark-extension-gfm-autolink-literal';
import type { Code, Construct, Extension, State, TokenType } from 'micromark-util-types';

// On GitHub a bare address runs to the next space. Chinese has no spaces, so the address would take
// the rest of the paragraph, with its claims. Here it also ends at Chinese punctuation or a backtick.
export const END: RegExp = /[`｀“”…—\u3001-\u3004\u3008-\u301f！（），：；？．～]/;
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

/** Stops `github` once it has passed an end. Reading on to the next space each time is quadratic. */
function upToEnd(github: Construct): Construct {
  return {
    partial: true,
    tokenize(effects, ok, nok) {
      const start = this.now().offset;
      let isDecided = false;
      const deciding =
        (verdict: State): State =>
        (code) => {
          isDecided = true;
          return verdict(code);
        };
      const watching =
        (state: State): State =>
        (code) => {
          if (this.now().offset > start && END.test(characterOf(this.previous))) return ok(code);
          const next = state(code);
          return isDecided ? next : watching(next!);
        };
      return watching(github.tokenize.call(this, effects, deciding(ok), deciding(nok)));
    },
  };
}

/** Reads an address that `github` accepts, if it has an earlier end. Otherwise `github` reads it. */
function endingEarly(github: Construct, type: TokenType): Construct {
  const accepts = upToEnd(github);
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
      return effects.check(accepts, start, nok);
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
