import { expect, test } from 'vitest';
import { builtInLanguage, directionOf, word } from '../src/index.ts';

test.each([
  ['zh', ['zh', 'zh-CN', 'zh-SG', 'zh-Hans', 'zh-Hans-HK', 'ZH_cn', 'zh_CN.UTF-8']],
  ['es', ['es', 'es-MX', 'es-419', 'es_ES@euro']],
  ['en', ['en', 'en-GB']],
  [undefined, ['zh-TW', 'zh-HK', 'zh-MO', 'zh-Hant', 'zh-Hant-CN', 'fr', '', 'not a tag']],
])('the built-in words of %s serve %j', (language, tags) => {
  const message = { key: 'strings.notJson' } as const;
  for (const tag of tags) {
    expect(builtInLanguage(tag), tag).toBe(language);
    expect(word(message, tag), tag).toBe(word(message, language ?? 'en'));
  }
});

test('the script decides the direction', () => {
  const tags = ['ar', 'he', 'fa-IR', 'ur', 'dv', 'pa-PK', 'pa', 'az', 'ar-Latn', 'zh-TW', '?'];
  expect(tags.filter((tag) => directionOf(tag) === 'rtl')).toEqual(tags.slice(0, 6));
});
