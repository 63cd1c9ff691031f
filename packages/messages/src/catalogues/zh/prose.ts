import type { Translated } from '../../template.ts';
import type { prose as english } from '../en/prose.ts';

export const prose: Translated<typeof english> = {
  'prose.bareAnswer': '没有断言检查 {number}。它是上面博弈的一个答案，请写成 {claims}。',
  'prose.bareNumber':
    '没有断言检查 {number}。它不是上面博弈的值，也不是最优概率。请更正它、把它写成断言，或在该段上方加上 <!-- payoff-ignore unbound-number -->。',
  'prose.claimLost': '原文有断言 {claim}，译文没有。',
  'prose.claimAdded': '译文有断言 {claim}，而原文没有这样的断言。',
  'prose.claimChanged': '译文的断言是 {found}，而原文的断言是 {expected}。',
  'prose.claimOfGame': '{claim}（关于“{id}”）',
  'prose.claimOfBlock': '{claim}（关于第 {line} 行的代码块）',
  'prose.playerKept':
    '表格把参与者 {original} 称为“{translated}”，而这段文字仍用“{original}”。请全文使用同一个名称。',
  'prose.playerRenamed':
    '表格把参与者 {original} 称为“{translated}”，而这段文字没有这样称呼。请全文使用同一个名称。',
  'prose.moveKept':
    '表格把行动 {original} 称为“{translated}”，而这段文字仍用“{original}”。请全文使用同一个名称。',
  'prose.moveRenamed':
    '表格把行动 {original} 称为“{translated}”，而这段文字没有这样称呼。请全文使用同一个名称。',
  'prose.twoNames':
    '这个代码块把参与者 {original} 称为“{translated}”，而第 {line} 行的代码块称为“{earlier}”。请全文使用同一个名称。',
};
