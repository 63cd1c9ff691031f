import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';
import { expect, test } from 'vitest';
import { SETTING_NAMES } from '../../../packages/notation/src/block/draft.ts';

const read = (path: string) => readFileSync(join(import.meta.dirname, '..', path), 'utf8');
const { grammars } = JSON.parse(read('package.json')).contributes;

/** Only the scopes that our injections look for. The test in code-server uses VS Code's own grammar. */
const markdown = {
  scopeName: 'text.html.markdown',
  patterns: [
    { name: 'markup.fenced_code.block.markdown', begin: '^(`{3,})', end: '^\\1$' },
    { name: 'markup.inline.raw.string.markdown', match: '(`+).+?\\1' },
    { name: 'meta.embedded.math.markdown', begin: '\\$', end: '\\$' },
    { name: 'comment.block.html', begin: '\\s*<!--', end: '-->' },
  ],
};

const wasm = createRequire(import.meta.url).resolve('vscode-oniguruma/release/onig.wasm');
const registry = new textmate.Registry({
  onigLib: oniguruma.loadWASM(readFileSync(wasm)).then(() => oniguruma),
  async loadGrammar(scope) {
    const own = grammars.find(({ scopeName }) => scopeName === scope);
    return own ? JSON.parse(read(own.path)) : markdown;
  },
  getInjections: (scope) =>
    grammars.filter(({ injectTo }) => injectTo?.includes(scope)).map(({ scopeName }) => scopeName),
});

/** Each piece that we colour, as `text:kind`. */
async function coloured(text: string, scope = 'source.payoff') {
  const grammar = await registry.loadGrammar(scope);
  let state = textmate.INITIAL;
  return text.split('\n').flatMap((line) => {
    const { tokens, ruleStack } = grammar!.tokenizeLine(line, state);
    state = ruleStack;
    return tokens.flatMap(({ startIndex, endIndex, scopes }) => {
      const kind = /^(?!meta|source|punctuation)\w+\.(?:name\.)?(\w+).*\.payoff$/.exec(
        scopes.at(-1)!,
      );
      return kind ? `${line.slice(startIndex, endIndex)}:${kind[1]}` : [];
    });
  });
}

test.each([...SETTING_NAMES, 'tree'])('the setting %s is coloured', async (name) => {
  expect((await coloured(`${name}: x`))[0]).toBe(`${name}:tag`);
});

test.each([
  ['# 1 note', '# 1 note:line'],
  ['plyers: Red', ''],
  ['Players： 红方', 'Players:tag 红方:unquoted'],
  ['| O1 | -1/2 | 3, 0.5 |', '-1/2:numeric 3:numeric 0.5:numeric'],
  ['|---|:--:|', ''],
  ['when Carol: In', 'when:control Carol:type'],
  ['  High (1/2) -> Bo @raised', '1/2:numeric ->:control Bo:type @raised:other'],
  ['  "Bid -> 2" → 0, 4', '"Bid -> 2":quoted →:control 0:numeric 4:numeric'],
  ['expect strategy(Red) ≈ 57%', 'expect:control strategy:function ≈:operator 57%:numeric'],
  ['ask pure-nash = none', 'ask:control pure-nash:function =:operator none:language'],
  ['expect dominant(Row) = talk', 'expect:control dominant:function =:operator'],
])('in a game, %j', async (line, expected) => {
  expect((await coloured(line)).join(' ')).toBe(expected);
});

test.each([
  ['```payoff\nid: a\n1\n```\nid: b 2', 'id:tag a:other 1:numeric'],
  ['  ~~~payoff title="x"\n  1\n  ~~~~\n2', '1:numeric'],
  ['It is `payoff: value = 2` or 3.', 'payoff:control value:function =:operator 2:numeric'],
  ['值是`payoff a：value`。', 'payoff:control a:other value:function'],
  ['$1 + \\payoff{a: value}$', '\\payoff:control a:other value:function'],
  ['<!-- expect value > 0 -->', 'expect:control value:function >:operator 0:numeric'],
  ['`payoff check`, `payoffs: costs` and `` `payoff: value` ``', ''],
  ['<!-- expect 2 answers here --> and \\payoff{value}', ''],
  ['````text\n```payoff\n1\n```\n`payoff: value`\n````', ''],
  ['```payoffs\n1\n```', ''],
])('in Markdown, %j', async (text, expected) => {
  expect((await coloured(text, 'text.html.markdown')).join(' ')).toBe(expected);
});
