import type { Translated } from '../../template.ts';
import type { everyday as english } from '../en/everyday.ts';

export const everyday: Translated<typeof english> = {
  'implied.pairs':
    '“{setting}”要求每个单元格只有一个数，而这张表给出了所有参与者的收益。请只保留行参与者的收益，或删去该设置项。',
  'implied.notSquare': '对称博弈的行数与列数相同，而这张表是 {shape}。',
  'implied.otherOrder': '行和列的行动相同，但顺序不同。对称博弈要求两者顺序一致。',
  'implied.both': '“sum”和“payoffs: symmetric”都规定了列参与者的收益。请只保留一个。',
  'implied.costsAndGains': '收益不能既是 costs 又是 gains。请只保留其中一个词。',
  'implied.badSum': '“{text}”不是数。请写出每个单元格中两个收益之和，例如“sum: 1”。',
};
