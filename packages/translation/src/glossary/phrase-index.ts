/** A word, one character of a script without spaces, a mark, or a run of white space. */
const TOKEN = /(?:[^\P{L}\u3041-\u9fff]\p{M}*)+|\s+|[^]/gu;
const FIRST_TOKEN = new RegExp(TOKEN.source, 'u');
export const UNSPACED: RegExp = /[\u3041-\u9fff]/;

export interface Token {
  /** In lower case, and one space for any white space. */
  readonly key: string;
  readonly start: number;
  readonly end: number;
}

export interface Match<Value> {
  readonly index: number;
  readonly length: number;
  readonly value: Value;
}

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  for (const typed of text.match(TOKEN) ?? []) {
    const start = end;
    end += typed.length;
    // A line may break between any two Chinese characters.
    const isWrap = typed === '\n' || typed === '\r\n';
    if (isWrap && UNSPACED.test(text.charAt(start - 1)) && UNSPACED.test(text.charAt(end)))
      continue;
    tokens.push({ key: typed.trim() === '' ? ' ' : typed.toLowerCase().normalize(), start, end });
  }
  return tokens;
}

/** Finds whole words and phrases in a text, in a time that does not grow with their number. */
export class PhraseIndex<Value> {
  readonly #values = new Map<string, Value>();
  /** For each token that starts a phrase, the length of the longest such phrase. */
  readonly #reaches = new Map<string, number>();

  /** The phrase must be in NFC, with single spaces. */
  get(phrase: string): Value | undefined {
    return this.#values.get(phrase.toLowerCase());
  }

  set(phrase: string, value: Value): void {
    const key = phrase.toLowerCase();
    const [first] = FIRST_TOKEN.exec(key)!;
    this.#values.set(key, value);
    this.#reaches.set(first, Math.max(key.length, this.#reaches.get(first) ?? 0));
  }

  /** The longest phrase wins, so that it hides the shorter ones inside it. */
  find(tokens: readonly Token[]): Match<Value>[] {
    const matches: Match<Value>[] = [];
    for (let first = 0; first < tokens.length; first++) {
      const longest = this.#longestFrom(tokens, first);
      if (!longest) continue;
      const index = tokens[first]!.start;
      matches.push({ index, length: tokens[longest.last]!.end - index, value: longest.value });
      first = longest.last;
    }
    return matches;
  }

  #longestFrom(
    tokens: readonly Token[],
    first: number,
  ): { last: number; value: Value } | undefined {
    const reach = this.#reaches.get(tokens[first]!.key) ?? 0;
    let longest;
    let phrase = '';
    for (let last = first; last < tokens.length && phrase.length < reach; last++) {
      phrase += tokens[last]!.key;
      const value = this.#values.get(phrase);
      if (value !== undefined) longest = { last, value };
    }
    return longest;
  }
}
