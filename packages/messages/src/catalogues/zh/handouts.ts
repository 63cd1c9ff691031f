import type { Translated } from '../../template.ts';
import type { handouts as english } from '../en/handouts.ts';

export const handouts: Translated<typeof english> = {
  'help.sheet': '用文章中的练习生成习题单，每份数字不同，并附答案',
  'flag.variants': '要生成多少份不同的习题单，默认为 1',
  'flag.seed': '用来选定博弈的整数，默认为 1',
  'flag.sheetOut': '存放习题单和答案的文件夹',
  'handout.needsOut': '这会生成多个文件。请用 --out 指定存放它们的文件夹。',
  'handout.outIsFile': '{path} 是文件名，但这会生成多个文件。请为 --out 指定一个文件夹。',
  'handout.overInput': '输出会覆盖文章 {path}。请为 --out 指定别的位置。',
  'handout.sameName': '{path} 和另一篇文章都会写成 {name}。请给其中一篇改名。',
  'handout.nothing': '{path} 中没有可导出的文章。请指定一篇文章，或一个含有非草稿文章的文件夹。',
  'handout.wrote': { other: '已在 {path} 中写入 {count} 个文件。' },
  'handout.draft': '这篇文章是草稿，因此没有导出。若要导出，请直接指定它的文件。',
  'handout.missing':
    '{file} 中没有这段文字的译文，因此输出中显示的是原文。请运行 payoff translate 补上。',
  'handout.stale': '这段译文已过时，按现状输出。请运行 payoff check 查看原文的改动。',
  'handout.untranslated': '这段文字尚未翻译，按现状输出。',
  'handout.linkLost': '指向 {url} 的链接不在导出范围内，因此只保留其文字。',
  'handout.imageOutside': '{url} 不在内容文件夹中，因此输出中只有它的地址。',
  'handout.htmlLost': 'Markdown 无法表示 {tag}，因此已略去。若要保留，请导出为 HTML。',
  'sheet.notWhole': '{flag} 是“{text}”。请给出 {least} 到 {most} 之间的整数。',
  'sheet.noExercise': '{path} 中没有练习。请在某个 payoff 代码块中加上“show: exercise”。',
  'sheet.noGame':
    '这道练习没有带“show: exercise”的代码块，因此不会换用新数字，在每份习题单上都相同。',
  'sheet.letters': '这道练习的博弈含有“let”声明的字母，因此不会换用新数字，在每份习题单上都相同。',
  'sheet.noOtherGame': '没有找到同类的其他博弈，因此这道练习不会换用新数字，在每份习题单上都相同。',
  'sheet.fewGames': {
    other:
      '要生成 {sheets} 份习题单，但只找到 {count} 个不同的同类博弈，因此有些习题单的这道题相同。',
  },
  'sheet.nearKind': {
    other:
      '在习题单 {sheets} 上，这道练习的类型或难度只是与原题接近。请查看相应的答案，或换一个 --seed。',
  },
  'sheet.textLeftOut':
    '换用新数字后，这道练习的文字可能不再成立，因此已略去。若要保留文字和原来的数字，请去掉“show: exercise”。',
  'sheet.textKept':
    '这道练习的文字会照搬到习题单上。请确认其中没有给出答案，或把答案移到 <details> 元素中。',
  'sheet.keyOnly': '这部分被视为解答，因此只写入答案。',
};
