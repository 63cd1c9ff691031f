import { sentences, type Issue, type Message, type Range } from '@payoffwiki/messages';
import type { Root } from 'mdast';
import { isObject, readYaml, type YamlReading } from '../yaml.ts';

export interface FrontMatter {
  readonly title?: string;
  readonly description?: string;
  readonly translatedFrom?: string;
  readonly translator?: string;
  /** The language of a file that lies in no language folder. */
  readonly lang?: string;
  readonly [key: string]: unknown;
}

export interface FrontMatterReading {
  /** Empty when there is an issue. */
  readonly data: FrontMatter;
  readonly issue?: Issue;
  /** Gives the places of its keys and values. */
  readonly yaml: YamlReading;
}

const TEXT_KEYS = ['title', 'description', 'translatedFrom', 'translator', 'lang'];

export function readFrontMatter({ children: [first] }: Root, text: string): FrontMatterReading {
  const fence = /^.*(?:\r\n?|\n)/.exec(text)?.[0] ?? '';
  const yaml = first?.type === 'yaml' ? readYaml(first.value, fence.length) : readYaml('');
  const failed = ({ start, end }: Range, message: Message): FrontMatterReading => {
    return { data: {}, yaml, issue: { rule: 'bad-article', message, start, end } };
  };
  const { error } = yaml;
  if (error) return failed(error, sentences({ key: 'frontMatter.notYaml' }, error.message));
  const data = yaml.data ?? {};
  if (!isObject(data)) return failed(yaml.rangeOf([]), { key: 'frontMatter.notSettings' });
  const entries = Object.entries(data).filter(([, value]) => value !== null);
  const [name] =
    entries.find(([key, value]) => TEXT_KEYS.includes(key) && typeof value !== 'string') ?? [];
  if (name === undefined) return { data: Object.fromEntries(entries), yaml };
  return failed(yaml.rangeOfKey([name]), { key: 'frontMatter.notText', values: { name } });
}
