import { parseArgs } from 'node:util';
import { UsageError, type Call, type Flag } from './command.ts';

export const FILE_LANGUAGE_FLAG: Flag = { value: 'L', help: { key: 'flag.fileLang' } };

/** The language in which a file is read. `PAYOFF_LANG` has no part in it. */
export function fileLanguageOf(call: Call): string | undefined {
  return tagOf(call.value('lang'));
}

/** The language of the messages. It is found before the call is judged, which may need a message. */
export function messageLanguageOf(args: string[]): string {
  const { lang } = parseArgs({ args, options: { lang: { type: 'string' } }, strict: false }).values;
  const typed = typeof lang === 'string' ? lang : undefined;
  return tagOf(typed) ?? tagOf(process.env['PAYOFF_LANG']) ?? 'en';
}

export function checkLanguage(call: Call): void {
  const name = call.has('lang') ? '--lang' : 'PAYOFF_LANG';
  const text = call.value('lang') ?? process.env['PAYOFF_LANG'];
  if (!text || tagOf(text)) return;
  throw new UsageError({ key: 'usage.badLanguage', values: { name, text } });
}

/** Takes a tag such as `zh-CN`, or a locale such as `zh_CN.UTF-8`. */
function tagOf(text = ''): string | undefined {
  const tag = text.replace(/\.[\w-]+$/, '').replaceAll('_', '-');
  return /^[a-z]{2,3}(?:-[a-z\d]{2,8})*$/i.test(tag) ? tag : undefined;
}
