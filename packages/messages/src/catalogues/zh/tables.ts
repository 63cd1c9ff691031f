import type { Translated } from '../../template.ts';
import type { tables as english } from '../en/tables.ts';

export const tables: Translated<typeof english> = {
  'number.notNumber': '“{text}”不是数字。',
  'number.dividesByZero': '“{text}”的分母为零。',
  'number.ambiguous': '“{text}”可能是 {whole}，也可能是 {decimal}。请写出您要表达的那个数。',
  'number.tooLong': '这个数超过了 {limit} 位数字的上限。请四舍五入，或按比例缩放收益。',
};
