import type { Range } from '@payoffwiki/messages';

/** Every scalar is text, so `no` is Norwegian and not false. A map's children are key, value, key, value… */
export interface YamlNode extends Range {
  readonly kind: 'text' | 'list' | 'map' | 'alias';
  readonly text: string;
  readonly children: YamlNode[];
}
