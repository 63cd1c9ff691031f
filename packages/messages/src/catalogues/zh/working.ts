import type { Translated } from '../../template.ts';
import type { working as english } from '../en/working.ts';

export const working: Translated<typeof english> = {
  'expect.notComment':
    '这看起来是 expect 注释，但 Markdown 把它当作正文，因此没有被检查。请以 <!-- 开头、以 --> 结尾，使用普通连字符，并写在同一段内。在表格中，请用 vs 代替竖线。',
  'expression.syntax':
    '“{text}”无法读作表达式，问题出在“{part}”。请使用数字、字母、+、-、*、/、^ 和括号，例如 20(1 - p)。',
  'expression.division-by-zero': '“{part}”的除数为零，因此“{text}”没有值。',
  'expression.power': '“{part}”的指数不是整数，因此无法精确检查“{text}”。',
  'expression.ambiguous': '“{part}”有两种读法。请在“{text}”中加上括号或 *。',
  'expression.too-large': '“{text}”太大，无法算出，问题出在“{part}”。请写得简单一些。',
  'expression.withRoot': '断言不能同时含有字母和平方根。请用字母代替平方根。',
  'expression.mixTotal':
    '“{text}”中有一个混合策略的概率之和是 {total}，而不是 1。请把最后一个概率写成 1 减去其余概率，例如 p, 1 - p。',
  'expression.manyCells':
    '含字母的混合策略最多只能涉及 {limit} 个单元格。请把更多行动的概率设为 0。',
  'expression.onlyPayoff':
    '在只含数字的博弈中，只有带 = 或 ≠ 的“payoff”可以使用含字母的混合策略。请给字母赋值。',
  'expression.neverRounded': '含字母的断言不能取近似值。请写 = 和精确的数。',
  'expression.differsAt': '当 {at} 时，表格给出 {right}，而这个答案给出 {written}。',
  'flag.coverage': '显示每篇文章有多少个数得到检查，以及其余的数在哪里',
  'coverage.none': '{file}：代码块之外没有数。',
  'coverage.all': '{file}：共 {count} 个数，已检查 {checked} 个。',
  'coverage.some': '{file}：共 {count} 个数，已检查 {checked} 个。以下的数未经检查：',
  'coverage.sum': '合计 {count} 个数，已检查 {checked} 个。',
  'expression.claimInAnswer':
    '“{text}”中含有另一条断言，而断言不能作为答案的一部分。请把两边各写成一条断言，再把等号写在它们之间。',
};
