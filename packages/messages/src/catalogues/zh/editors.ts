import type { Translated } from '../../template.ts';
import type { editors as english } from '../en/editors.ts';

export const editors: Translated<typeof english> = {
  'help.lsp': '为编辑器运行语言服务器，通过标准输入和标准输出通信',
  'flag.stdio': '不起任何作用；许多编辑器会自动加上它',
  'quickFix.replace': '把“{old}”改为“{replacement}”',
  'quickFix.insert': '插入“{replacement}”',
  'quickFix.remove': '删除“{old}”',
  'quickFix.correct': '按提示修正',
  'quickFix.accept': '确认此段译文为最新',
  'quickFix.silence': '在此处忽略 {rule}',
  'lsp.solving': '仍在求解中，可以继续输入。',
  'lsp.failed': '无法检查此文件：{cause}',
  'lsp.outOfMemory': '所需内存过多。请把它拆分成较小的文件。',
  'lsp.outdatedFix': '文本已经改变，因此没有应用快速修复。请重新选择。',
  'lsp.cannotWrite': '无法写入同步记录 {path}：{cause}',
  'hover.right': '此断言正确：{answer}。',
  'hover.answer': '答案是 {answer}。',
  'hover.slow': '这需要较长时间的搜索。如果有错，诊断信息会指出。',
  'hover.brief': '悬停提示只做简短的搜索；“payoff solve”会搜索得更深入。',
  'hover.source': '原文现在是：',
  'siteEditor.unknownFile':
    '编辑器只知道网站已经用到的文件。如果仓库中有这个文件，那么链接没有问题。',
};
