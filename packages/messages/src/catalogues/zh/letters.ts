import type { Translated } from '../../template.ts';
import type { letters as english } from '../en/letters.ts';

export const letters: Translated<typeof english> = {
  'let.syntax': '“{text}”不是数字，也不是表达式。请使用数字、字母、括号和 + - * / ^。',
  'let.division-by-zero': '“{text}”的除数为零。请修改除数。',
  'let.power': '“{text}”中的指数不是整数。只能使用整数次幂。',
  'let.ambiguous': '“{text}”有两种读法。请加上括号，例如 (1/2)x 或 1/(2x)。',
  'let.tooLarge': '“{text}”太大，无法计算。请减少字母或降低次数。',
  'let.unknownLetter': '“{name}”尚未声明。请把它加入“let”，或检查拼写。',
  'let.declared': '已声明的字母有：{names}。',
  'let.notCondition': '“{text}”不是条件。请比较两个表达式，例如“a > 0”或“0 < V < C”。',
  'let.roots':
    '“{text}”中的平方根无法使用。一个比较只能含有同一个数的平方根，例如“a > (1 + sqrt(5))/2”。',
  'let.noLetters': '“let”没有给出任何字母。请写成“let: a > 0”这样的形式。',
  'let.tooMany': '一个代码块最多只能有 {limit} 个字母。请把其中一些换成数字。',
  'let.largeTable': '含字母的表最多只能有 {limit} 个收益。请把字母换成数字。',
  'let.noValues': '找不到满足“{text}”的整数或分数。请检查各个不等号的方向。',
  'let.dividesByZero': '当 {at} 时，“{text}”的除数为零。请在“let”中用 >、< 或 ≠ 排除这种情况。',
  'let.mayDivideByZero':
    '在允许的取值下，“{text}”的除数可能为零。请在“let”中用 >、< 或 ≠ 说明除数不为零。',
  'let.needsBars': '“{text}”含有字母，因此这张表的单元格之间需要用竖线、制表符或 & 分隔。',
  'let.leftOut': '博弈用到了字母 {name}，但这里的“let”没有它。请补上。',
  'let.eliminate':
    '“eliminate”需要数字，而这个博弈含有自由字母。请用“at”给它们赋值，或改用“only”和断言“dominated-by”。',
  'let.numbersOnly':
    '{format} 格式只能保存数字，而这个博弈含有自由字母。请加一行给它们赋值，例如“at: {at}”。',
  'at.notValue': '“{text}”没有给字母赋值。请写成“at: V = 2, C = 3”这样的形式。',
  'at.twice': '{name} 被赋值了两次。请删去一个。',
  'at.outside': '“{text}”超出了字母的取值范围（{range}）。请改用其他值，或修改“let”。',
  'at.noLetters': '这个博弈没有字母。请在含有表格的代码块中用“let”声明，或删去这一行。',
  'at.dividesByZero': '取这些值时，有一个收益的除数为零。请改用其他值。',
  'letters.viewNeedsNumbers':
    '视图“{view}”需要数字，而这个博弈含有自由字母。请在带有“from”和“at: {at}”这类设置项的代码块中显示它。',
  'letters.viewNeedsLetters': '视图“{view}”需要一个自由字母，例如由“let: a > 0”声明的字母。',
  'letters.undecided':
    '无法判定“{text}”：既没有找到证明，也没有找到使它不成立的取值。请用“when”缩小范围，或用“at”给字母赋值，只留一个自由字母。',
  'letters.noAnswerAt': '当 {at} 时，这个断言没有答案。请用“when”排除这些取值。',
  'letters.varies':
    '没有找到对所有允许取值都正确的答案。请用“when”缩小范围，例如“value when a > 1”。',
  'letters.never': '没有任何允许的取值满足“{text}”，因此这个断言没有内容。请修改条件。',
  'letters.iffNeedsAnswer': '带“iff”的断言需要答案。请写出答案，或改用“when”。',
  'letters.otherWord':
    '请用“when”或“iff”代替“{text}”。“when”缩小取值范围，“iff”还表示断言在其他所有取值下都不成立。',
  'letters.twoConditions':
    '一个断言只能有一个“when”或“iff”。请用“and”连接各个比较，或在“let”中缩小范围。',
  'letters.notMix': '断言中的一个混合策略变成了“{mix}”。概率不能为负，且总和必须为 1。',
  'letters.needsNumbers':
    '博弈含有自由字母时，无法判定这个断言。请针对带有“from”和“at: {at}”这类设置项的代码块来写它。',
  'reason.fails-at': '当 {at} 时它不成立。',
  'reason.fails-at.because': '当 {at} 时它不成立。{cause}',
  'reason.fails-at.division': '当 {at} 时它的除数为零。',
  'reason.holds-at': '当 {at} 时条件不成立，但它仍然成立。',
  'reason.holds-anyway': '条件不成立，但它仍然成立。',
  'letters.changeIff': '请修改条件，或把“iff”改为“when”。',
  'letters.rightThere': '取这些值时，求解器给出的是 {answer}。',
  'letters.rightEverywhere': '对所有取值都正确的一个答案是 {answer}。',
};
