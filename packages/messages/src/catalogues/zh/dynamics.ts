import type { Translated } from '../../template.ts';
import type { dynamics as english } from '../en/dynamics.ts';

export const dynamics: Translated<typeof english> = {
  'evolution.notSymmetric':
    '只有两人对称博弈才有演化稳定策略，而这个博弈不是。一方的收益表必须是另一方收益表的转置，就像使用“payoffs: symmetric”时那样。',
  'evolution.oneAtATime': '这个断言只接受一个行动或一个混合策略。请为每个稳定策略各写一条断言。',
  'evolution.needsSymmetric':
    '视图“{view}”要求两人对称博弈：一方的收益表必须是另一方收益表的转置。',
  'evolution.needsFewMoves':
    '视图“{view}”要求每位参与者有两个或三个行动，而这个博弈是 {shape} 的。',
  'repetition.needsThen':
    '这里应当是用“then”隔开的两个策略组合，例如“{form} then {form}”，实际却是“{text}”。',
  'repetition.emptyThreat': '“then”后面的策略组合必须是均衡，否则没有人会兑现威胁，而它不是均衡。',

  'reason.invaded': '采用{mix}的突变者能够入侵：面对原有个体时，它得到{to}，而原有个体得到{from}。',
  'reason.invaded_costs':
    '采用{mix}的突变者能够入侵：面对原有个体时，它的成本为{to}，而原有个体的成本为{from}。',
  'reason.invaded.tie':
    '采用{mix}的突变者能够入侵：面对原有个体时两者不相上下，而面对突变者时，它得到{to}，原有个体得到{from}。',
  'reason.invaded.tie_costs':
    '采用{mix}的突变者能够入侵：面对原有个体时两者不相上下，而面对突变者时，它的成本为{to}，原有个体的成本为{from}。',
  'reason.invaded.drift':
    '采用{mix}的突变者不会消亡：无论面对原有个体（{payoff}）还是面对突变者（{to}），它的结果都与原有个体完全相同。',
  'reason.uninvadable': '任何突变者都无法入侵采用{mix}的种群。',
  'reason.tempted':
    '{player}可以每轮都得到{from}，也可以改选{move}，得到一次{to}，此后每轮得到{other}。',
  'reason.tempted_costs':
    '{player}可以每轮都承担成本{from}，也可以改选{move}，使当轮成本为{to}，此后每轮成本为{other}。',
  'reason.untempted': '即使只看一轮，也没有人能靠偏离第一个策略组合获益。',
  'reason.undeterred':
    '任何小于 1 的贴现因子都不够：{player}改选{move}可使收益从{from}变为{to}，此后每轮得到{other}，并不比{from}差。',
  'reason.undeterred_costs':
    '任何小于 1 的贴现因子都不够：{player}改选{move}可使成本从{from}变为{to}，此后每轮成本为{other}，并不比{from}差。',
  'reason.no-common-factor':
    '任何贴现因子都不行：另一位参与者要求它至少为{low}，而一旦超过{high}，{player}就会为了转到第二个策略组合而偏离。',
};
