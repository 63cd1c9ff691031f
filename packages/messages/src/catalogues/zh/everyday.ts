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
  'compare.notNumber': '“{name}”的答案不是一个数，因此不能用 {sign} 比较。',
  'compare.nothing': '{sign} 后面没有内容。请写一个数，或另一个答案为数的断言。',
  'compare.goesOn': '比较只有两边，而这里还多出“{text}”。请把它另写成一个断言。',
  'compare.noNumber': '其中一边是“{answer}”，它不是精确的数，因此无法比较。',
  'compare.inexact': '比较需要精确的数。请删去省略号。',
  'compare.bothVary':
    '两边都有多个正确答案，而无法证明该比较对它们全都成立。请指明是哪个均衡，例如“payoff(PLAYER, PROFILE)”。',
  'compare.is': '左边是 {answer}。',
  'pure.listed': { other: '纯策略均衡是 {list}。' },
  'unique.several':
    '这个博弈有不止一个均衡。请用“nash”断言其中一个，或用“pure-nash”断言全部纯策略均衡。',
  'risk.needsTwoStrict':
    '风险占优比较的是 2×2 博弈的两个严格均衡，而这个博弈没有这样一对均衡。要列出它的纯策略均衡，请使用“pure-nash”。',
  'type.unknown': '“{text}”不是博弈的类型。',
  'type.needs-two-players': '类型“{type}”只适用于两人博弈，而这个博弈是 {shape}。',
  'type.needs-two-by-two': '类型“{type}”只适用于 2×2 博弈，而这个博弈是 {shape}。',
  'reason.sides': '左边是{own}，右边是{other}。',
  'reason.sides.nearest': '即使在最接近的情况下，左边也是{own}，右边是{other}。',
  'reason.answers-between': '正确答案最小为{from}，最大为{to}。',
  'reason.infinitely-many': '这个博弈有无穷多个均衡。',
  'reason.another-equilibrium': '还有另一个均衡：{plays}。',
  'reason.missing-equilibrium': '在{outcome}处，没有参与者能通过改变行动获益。',
  'reason.no-pure-equilibrium': '在每个单元格中，都有参与者能通过改变行动获益。',
  'reason.nash-mix': '在任何均衡中，{player}都不采用这个混合策略。',
  'reason.nash-mix.reply':
    '对此{opponent}会选择{reply}，这时{player}改选{move}更好：得到{to}而不是{from}。',
  'reason.nash-mix.replies': '无论{opponent}怎样混合对此的最优反应，{player}改选别的行动都会更好。',
  'reason.nash-probability': '在任何均衡中，{player}都不按这个概率选择{move}。',
  'reason.nash-probability.point': '在每个均衡中，{player}选择{move}的概率都是{low}。',
  'reason.nash-probability.outside':
    '在每个均衡中，{player}选择{move}的概率至少是{low}，至多是{high}。',
  'reason.nash-probability.gap': '均衡中选择{move}的概率可以是{low}或{high}，但不会介于两者之间。',
  'reason.nash-payoff.point': '在每个均衡中，{player}的结果都是{from}。',
  'reason.nash-payoff.outside': '在每个均衡中，{player}的结果至少是{from}，至多是{to}。',
  'reason.nash-payoff.gap': '均衡中{player}的结果可以是{from}或{to}，但不会介于两者之间。',
  'reason.dominant': '{move}占优于{player}的其他所有行动。',
  'reason.tied': '{move}与{by}的效果总是完全相同，而这里效果相同的行动都予以保留。',
  'reason.risk-products': '偏离损失之积在{better}处是{to}，在{outcome}处是{from}。',
  'reason.type.total': '在{outcome}处，各方收益之和是{to}。',
  'reason.type.totals': '各方收益之和在{outcome}处是{from}，在{better}处是{to}。',
  'reason.type.unequal-sizes': '各参与者的行动数目不同。',
  'reason.type.unmirrored':
    '在{outcome}处，{player}的结果是{own}；交换角色后，在{better}处，同一角色的结果却是{other}。',
  'reason.type.nondegenerate': '任何混合策略的纯策略最优反应，都不多于它所用的行动数。',
  'reason.type.irreducible': '无论按什么顺序剔除被占优的行动，都会剩下不止一个结果。',
  'reason.type.no-dominant-move': '{player}没有严格占优的行动。',
  'reason.type.no-dilemma': '占优行动导致{outcome}，而{player}在{better}处的结果并不更好。',
  'reason.type.not-strict': '{outcome}不是严格均衡，因为{player}改变行动没有损失。',
  'compare.letters':
    '比较中的混合策略只能用数，不能用字母。请用 = 把两边分别断言为表达式，再在公式中比较。',
  'loan.noWiki':
    '取用其他文章中的博弈需要整个维基，“payoff check”和网站都能提供。这里只单独读取此代码块，请把表格复制进来。',
  'loan.noArticle': '“{address}”处没有文章。请像写链接那样，写出相对于本文件的路径。',
  'loan.outside': '“{address}”在维基之外。请从维基的文章中取用博弈，或复制表格。',
  'loan.notArticle':
    '“{address}”不是文章。请写出 Markdown 文件和代码块的 id，例如“./other.md#id”。',
  'loan.unreadable': '无法读取 {path}。请先修正该文件。',
  'loan.noId': '请加上 # 和 {path} 中某个代码块的 id。',
  'loan.unknownId': '{path} 中没有 id 为“{id}”的代码块。',
  'loan.ids': '其中的 id 有 {names}。',
  'loan.noIds': '其中的代码块都没有 id，请先在那里给博弈加上 id。',
  'loan.faulty': '{path} 中的代码块“{id}”有错误。请先修正它。',
  'loan.longChain': '“from”经过了其他文章中超过 {limit} 个代码块。请直接指向含有表格的代码块。',
};
