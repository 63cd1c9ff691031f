import type { Translated } from '../../template.ts';
import type { claims as english } from '../en/claims.ts';

export const claims: Translated<typeof english> = {
  'claim.noName': '这里缺少断言的名称。',
  'claim.unknown': '“{name}”不是断言。',
  'claim.names': '可用的断言有：{names}。',
  'claim.wrongForm': '“{text}”不符合该断言的格式。请写成{forms}。',
  'claim.strayMinus': '负号只能写在收益前面，而“{name}”不是收益。请删去负号。',
  'claim.neverRounded': '“{name}”的答案不能取近似值。请把 ≈ 改为 =。',
  'claim.noRelation': '这里应为 =、≈ 或 ≠，实际却是“{text}”。',
  'claim.noAnswer': '“{sign}”后面没有答案。请写出答案，或删去该符号以插入求解器的答案。',
  'claim.deniedInChain': '含 ≠ 的断言只能有一个答案。请为每个答案分别写一条断言。',
  'claim.statesNothing': '“{text}”没有给出答案，因此无所谓对错。请加上“=”和答案。',
  'claim.tooDeep': '这里的括号嵌套超过了 {limit} 层的上限。',
  'claim.openQuote': '这个引号没有闭合。请补上后引号。',
  'claim.unpaired':
    '这个“{bracket}”没有配对。请补上另一半；如果它是名称的一部分，请给名称加上双引号。',

  'claim.noPlayer': '这里缺少参与者。',
  'claim.noMove': '这里缺少{player}的行动。',
  'claim.notPlayer': '“{name}”不是参与者。',
  'claim.notMove': '“{name}”不是{player}的行动。',
  'claim.writeOneOf': '请写以下名称之一：{names}。',
  'claim.twoPlayers': '“{name}”可能指多个参与者：第 {first} 个或第 {second} 个。',
  'claim.twoMoves': '“{name}”可能指{player}的多个行动：第 {first} 个或第 {second} 个。',
  'claim.relabel': '请给它们取不同的名称。',
  'claim.relabelBoth': '请给它们取不同的名称，也不要与原文的名称混淆。',
  'claim.noneOrName':
    '“{text}”既可能是关键字 none，也可能是名称。请写小写的 none，或给名称加上双引号。',
  'claim.repeated': '“{text}”列出了两次。请删去一个。',
  'claim.notCell': '“{text}”不是单元格。请为每个参与者写一个行动，形如“{form}”。',
  'claim.profileCount': '应有 {wanted} 个行动或混合策略，形如“{form}”，但“{text}”有 {found} 个。',
  'claim.notClass': '“{text}”不是博弈的类别。',
  'claim.writeClass': '请写{names}。',
  'claim.alwaysAnEquilibrium': '每个有限博弈都有均衡，至少有混合策略均衡。请写出一个策略组合。',

  'claim.noNumber': '这里缺少一个数。',
  'claim.numberForms': '请写成 20/7、{decimal} 或 57% 这样的形式。',
  'claim.pointUnderComma': '所在代码块设置了“decimal: comma”，请把小数点改为逗号。',
  'claim.strayEllipsis':
    '“{text}”带有省略号，而省略号只能跟在小数位后面。请删去省略号，或多写几位小数。',
  'claim.notCount': '“{text}”不是个数。请写一个整数或“infinite”。',
  'claim.notRoot': '“{text}”不是数。请用整数来写根式，例如 (53-sqrt(601))/46。',
  'claim.longRoot': '这个数超过了 {limit} 位的上限。请四舍五入并使用 ≈。',
  'claim.mixCount': '应有 {count} 个概率，{player}的每个行动各一个，但“{text}”有 {found} 个。',
  'claim.cellCount': '应有 {count} 个概率，逐行排列，每个单元格各一个，但“{text}”有 {found} 个。',
  'claim.useSemicolons': '设置了“decimal: comma”时，请用“;”分隔它们。',
  'claim.decimalCommas': '如果这些逗号是小数点，请改用句点，或在代码块中设置“decimal: comma”。',
  'claim.negativeMix': '“{text}”中有负的概率。',
  'claim.mixTotal':
    '“{text}”中有一个混合策略的概率之和是 {total}，而不是 1。请写出精确值，必要时使用分数。',
  'claim.inexactMix':
    '“{text}”中的混合策略带有省略号，但括号内的混合策略必须是精确的。请改用分数。',

  'claim.notConstantSum': '这个博弈不是常和博弈。',
  'claim.manyPlayers': '这个博弈有 {players} 个参与者。',
  'claim.noValue': '因此它没有博弈的值。请改用 security(PLAYER) 或 payoff(PLAYER, PROFILE)。',
  'claim.noFavourite': '因此它没有博弈的值，也就谈不上对谁有利。请改用 payoff(PLAYER, PROFILE)。',
  'claim.noSaddles': '因此它没有鞍点。请用“nash”断言一个均衡。',
  'claim.minimaxPlayers':
    '“minimax”要求两个参与者，而这个博弈有 {players} 个。请改用 maximin(PLAYER) 或 security(PLAYER)。',
  'claim.severalEquilibria':
    '这个博弈不是常和博弈，且有 {number} 个均衡，因此没有哪个策略是最优的。请用“nash”断言一个完整的均衡。',
  'claim.atLeastEquilibria':
    '这个博弈不是常和博弈，且至少有 {number} 个均衡，因此没有哪个策略是最优的。请用“nash”断言一个完整的均衡。',
  'claim.infiniteEquilibria':
    '这个博弈不是常和博弈，且有无穷多个均衡，因此没有哪个策略是最优的。请用“nash”断言一个完整的均衡。',
  'claim.listIncomplete':
    '无法判定：这需要全部均衡，而对这种规模的博弈只能用数值方法搜索均衡。精确的策略组合总是可以用“nash =”检验。',
  'claim.searchSpent': '无法判定：搜索均衡时达到了步数上限。',
  'claim.budgetSpent': '无法判定：求解器达到了 {steps} 步的步数上限。',
  'claim.raiseBudget': '请用 --budget 或 PAYOFF_BUDGET 提高上限。',
  'claim.mixedRoots': '无法判定：其中同时含有 {first} 和 {second} 的平方根。请四舍五入并使用 ≈。',
  'claim.rootsNotJudged': '含有平方根时无法判定。请四舍五入并使用 ≈。',
  'claim.rootsInLargeGame':
    '含平方根的混合策略只能在不超过 {limit} 个单元格的博弈中判定。请四舍五入并使用 ≈。',

  'claim.wrong': '“{text}”是错误的。',
  'claim.denied': '它否定的答案其实是正确的。',
  'claim.theRight': '正确答案是{answer}。',
  'claim.aRight': '一个正确答案是{answer}。',
  'claim.theRightAbout': '正确答案约为{answer}。',
  'claim.aRightAbout': '一个正确答案约为{answer}。',
  'claim.needsApprox': '如果答案是近似值，请把 = 改为 ≈。',
  'claim.certainIsExact': '即使使用 ≈，概率 0 和 1 也视为精确值，请多写几位小数。',
  'claim.dropMinus': '请删去一个负号。',
  'claim.addMinus': '要表示损失，请在断言前加负号。',
  'claim.continuum': '这些均衡构成一个连续统。',
  'claim.allEquilibria': '全部均衡为{profiles}。',
  'claim.someEquilibria': '均衡包括{profiles}。',

  'claim.mix': '混合策略{mix}',
  'claim.plays': '{player}选择{play}',
  'claim.both': '{first}，{second}',

  'reason.negative-probability': '概率不能是负数。',
  'reason.bad-total': '这些概率之和是{total}，而不是 1。',
  'reason.too-far': '任何正确答案四舍五入后都不是这些数。',
  'reason.exploited':
    '面对这个策略，{opponent}会选择{reply}，{row}得到{payoff}，而博弈的值是{value}。',
  'reason.exploited_costs':
    '面对这个策略，{opponent}会选择{reply}，{row}的成本为{payoff}，而博弈的值是{value}。',
  'reason.optimal-mixes': '双方都采用最优策略时，{plays}。',
  'reason.even-split': '博弈的值是{value}，而平分应得{half}。',
  'reason.even-split.zero': '博弈的值是{value}。',
  'reason.out-of-range': '最优策略赋予该行动的概率最小为{low}，最大为{high}。',
  'reason.out-of-range.point': '所有最优策略赋予该行动的概率都相同。',
  'reason.secured-by': '对{player}来说，最稳妥的是{mix}。',
  'reason.worst-case': '{player}选择{move}的最坏情况是{payoff}。',
  'reason.held-to': '面对{move}，{opponent}最好的结果是{payoff}。',
  'reason.reached-at': '请看{outcome}这一格。',
  'reason.pays': '{move}的结果是{payoff}',
  'reason.move-payoffs': '对{player}来说，{payoffs}。',
  'reason.deviation': '{player}改选{move}会更好：结果从{from}变为{to}。',
  'reason.better-reply': '{player}选择{move}的结果是{to}，而选择{claimed}的结果是{from}。',
  'reason.disobeyed': '被建议选择{told}时，{player}改选{move}会更好：结果从{from}变为{to}。',
  'reason.not-a-saddle': '在{outcome}处，{player}改选{move}会更好：结果从{from}变为{to}。',
  'reason.missing-saddle': '在{outcome}处，双方改变行动都没有好处。',
  'reason.not-dominated': '在{outcome}处，{player}的结果是{own}；换成{by}则是{other}，并不更好。',
  'reason.dominated': '{move}被{by}占优。',
  'reason.no-such-order': '无论按什么顺序化简，都不会恰好剩下这些行动。',
  'reason.improvable': '与{outcome}相比，{better}使某一方更好，且不使任何一方更差。',
  'reason.unequal': '等号两边不相等。',
  'reason.misrounded': '近似值与前面的答案不符。',

  'view.needsTwoPlayers': '视图“{view}”要求两人博弈，而这个博弈有 {players} 个参与者。',
  'view.needsConstantSum': '视图“{view}”要求零和或常和博弈，而这里各单元格的收益之和并不相同。',
  'view.needsTwoByTwo': '视图“{view}”要求 2×2 博弈，而这个博弈是 {shape} 的。',
  'view.needsTwoMoves':
    '视图“{view}”要求某个参与者只有两个行动，而这个 {shape} 博弈无法通过占优化简为 2×n 或 m×2。',
  'view.needsObserved': '视图“{view}”需要对局记录：请添加“observed: 40, 60 | 42, 58”这样的设置项。',
  'view.fitting': '适用于这个博弈的视图有：{views}。',
};
