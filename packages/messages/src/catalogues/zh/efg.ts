import type { Translated } from '../../template.ts';
import type { efg as english } from '../en/efg.ts';

export const efg: Translated<typeof english> = {
  'efg.wanted.header': '文件头 EFG 2 R',
  'efg.wanted.node': '下一个节点（以 p、c 或 t 开头）',
  'efg.wanted.nodeName': '双引号中的节点名称',
  'efg.wanted.player': '参与者的编号',
  'efg.wanted.set': '信息集的编号',
  'efg.wanted.setName': '双引号中的信息集名称',
  'efg.wanted.probability': '一个概率',
  'efg.badHeader': '“{text}”不是博弈树的文件头。文件应以 EFG 2 R 开头。',
  'efg.noPlayers': '此文件没有列出参与者。请至少给出一个。',
  'efg.noPlayer': '没有编号为 {number} 的参与者。参与者的编号从 1 到 {count}。',
  'efg.noMoves': '此节点没有行动。请至少给出一个，或用 t 把它改为叶节点。',
  'efg.onlyLeaf': '这棵树只有一个叶节点，没有人行动。请以 p 或 c 节点开头。',
  'efg.unknownSet': '信息集 {number} 在此首次出现，却没有行动。请在花括号中列出行动。',
  'efg.setDiffers':
    '信息集 {number} 在第一个节点处的行动或概率与此处不同。请原样重复，或给此节点另一个编号。',
  'efg.setRenamed': '信息集 {number} 已有另一个名称，保留的是那个名称。请只用一个名称。',
  'efg.unknownOutcome': '结果 {number} 在此首次出现，却没有收益。请在花括号中列出收益。',
  'efg.outcomeDiffers': '结果 {number} 在上文的收益与此处不同。请原样重复，或给此结果另一个编号。',
  'efg.nullOutcome': '结果 0 表示没有收益，此处却给出了收益。请改用另一个编号。',
  'efg.payoffCount': '此结果需要为每个参与者给出一个收益，共 {count} 个，但实际有 {found} 个。',
  'efg.goesOn':
    '文件在树的最后一个叶节点之后还有内容。请删除其余部分，或给上文的节点补上缺少的行动。',
  'efg.nodeNames':
    '在我们的博弈树中，节点和随机节点的信息集没有名称，因此未保留此名称及其后的同类名称。',

  'efg.wroteTable':
    '此格式只能保存表格，因此写出的是这棵树的简约策略式。要保留博弈树，请使用 efg 或 payoff。',
  'efg.wroteTree':
    '此格式只能保存博弈树，因此已把表格写成一棵树，其中每个参与者都看不到别人的行动。',
  'efg.tableOfOne':
    '此格式只能保存表格，而表格需要两个参与者，这棵树只有一个。请使用 efg 或 payoff。',
  'efg.tableTooLarge': '此格式只能保存表格，而这棵树的策略式太大。请使用 efg 或 payoff。',
  'efg.needsTable':
    '{file} 中是一棵博弈树，而此命令需要表格。“payoff export {file} --to csv”可以写出它的策略式。',
};
