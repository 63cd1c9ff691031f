import type { Translated } from '../../template.ts';
import type { common as english } from '../en/common.ts';

export const common: Translated<typeof english> = {
  'common.parts': '{parts}',
  'common.quoted': '«{text}»',
  'common.didYouMean': '¿Quiso decir «{name}»?',
};
