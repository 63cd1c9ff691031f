import type { Translated } from '../../template.ts';
import type { treeClaims as english } from '../en/tree-claims.ts';

export const treeClaims: Translated<typeof english> = {
  'strategy.ofTables':
    '“{name}”是关于表格的断言，而这个博弈是一棵树。请把它放在带有“from”和“transform: strategic-form”的代码块下面，或改用关于树的断言：{names}。',
  'strategy.ofTrees':
    '“{name}”是关于树的断言，而这个博弈是表格。请指明一棵树的代码块，例如“payoff ID: {name}”，或把博弈写成树。',
  'strategy.noSets': '{player}在这棵树里从不行动。请用 - 代替策略。',
  'strategy.itemCount':
    '{player}有{sets}个信息集，但“{text}”有{found}项。请按树中的顺序为每个信息集写一个行动，或写一个带括号的混合策略，例如“{example}”。',
  'strategy.notHere': '“{name}”是树中别处的行动。此处的行动是{moves}。',
  'strategy.notSet': '“{name}”不是信息集。',
  'strategy.nameSet': '请在树中为信息集命名，例如“Raise -> Bo @raised”。',
  'strategy.beliefCount': '@{name} 的每个节点需要一个概率，共{count}个，但“{text}”有{found}个。',
  'strategy.beliefForm':
    '信念由信息集、冒号和概率组成，例如“given raised: 3/4, 1/4”。多个信念请用“and”连接。',
  'strategy.pastEnd': '博弈在“{text}”之前已经结束。路径请写到收益为止。',
  'strategy.unfinished':
    '博弈在“{text}”之后还会继续，下一步是{moves}之一。请把行动一直写到收益为止。',

  'strategy.unreached':
    '在这个策略组合下，博弈不会到达 @{name}，所以贝叶斯法则在那里给不出信念。请用“pbe = PROFILE given {name}: …”写出信念。',
  'strategy.beliefNeeded':
    '博弈不会到达 @{name}，没有那里的信念就无法判断。请在策略组合后面写出信念，例如“given {name}: …”。',
  'strategy.roundedUnsure':
    '无法判定：没有找到舍入后等于这些数的均衡，也无法排除这样的均衡。请用 = 写出精确的分数。',
  'strategy.noPbeFound':
    '求解器没有找到可以显示的策略组合与信念。请在“pbe =”后写出一个，它会得到精确检验。',
  'strategy.noneListed': '没有哪个纯策略组合是这样的均衡。',
  'refused.view': '视图“{view}”不适用于这棵树。',
  'refused.recall':
    '这需要完美记忆，而{player}在信息集 @{name} 忘记了先前的行动或已知的信息。请拆分这个信息集，或使用“transform: strategic-form”。',
  'refused.hidden': '逆向归纳需要完美信息，而{player}分不清 @{name} 的各个节点。',
  'refused.constantSum':
    '这需要常和的树，而这里各叶节点的收益之和不同。请改用断言 payoff(PLAYER, PROFILE)。',
  'refused.twoPlayers':
    '这需要两位参与者的树，而这棵树有{players}位。自己写出的策略组合总可以用“nash =”“spe =”或 payoff(PLAYER, PROFILE) 来检验。',
  'refused.largeTable':
    '这需要的策略式超过了{limit}个单元格的上限。自己写出的策略组合总可以用“nash =”或“spe =”来检验。',
  'refused.letters': '这需要具体的数，而这棵树含有字母。请在带有“from”和“at”的代码块里给字母赋值。',

  'reason.tree.better-move':
    '{player}可以做得更好：{place}，{played}的收益是{from}，而{move}的收益是{to}。',
  'reason.tree.better-move_costs':
    '{player}可以做得更好：{place}，{played}的成本是{from}，而{move}的成本是{to}。',
  'reason.tree.later': '为此，{player}还要改变后面的行动。',
  'reason.tree.not-bayes': '{place}，贝叶斯法则给出的信念是{belief}。',
  'reason.tree.beaten': '{place}，无论{player}持有什么信念，{move}都比{played}好。',
  'reason.tree.no-belief': '博弈不会到达信息集 @{name}，所以必须给出{player}在那里的信念。',
  'reason.tree.off-path': '{place}，没有哪个纯策略子博弈完美均衡会走{move}。',
  'reason.tree.no-pure-spe': '没有哪个纯策略组合是子博弈完美的。',
  'reason.tree.atStart': '在开局时',
  'reason.tree.atSet': '在信息集 @{name}',
  'reason.tree.once': '在{history}之后',
  'reason.tree.onceDeep': '在{depth}步之后（最后几步是{history}）',
  'reason.tree.plays': '{player}选择{move}',
  'reason.tree.picks': '随机结果为{move}',
  'reason.tree.series': '{first}、{second}',
  'reason.tree.both': '{first}、{second}',
};
