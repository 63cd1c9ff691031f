import type { Translated } from '../../template.ts';
import type { textbook as english } from '../en/textbook.ts';

export const textbook: Translated<typeof english> = {
  'textbook.deadReference': '“{reference}”没有目标：本页没有这个标签。',
  'textbook.addLabel':
    '请在 $$ 之间的公式里写 {label}，或给编号框、标题加上 {id}。要引用另一篇文章，请写 {link} 这样的链接。',
  'textbook.repeatedLabel': '标签“{name}”在本页用了两次，引用只会指向第一个。请给其中一个改名。',
  'textbook.headingLabel':
    '标签“{name}”同时也是标题“{heading}”的锚点，指向它的链接会跳到该标题。请换一个标签。',
  'textbook.unknownKey': '没有键为“{name}”的 BibTeX 条目，因此这处文献引用会按原样显示。',
  'textbook.addEntry': '请把该条目加入 .bib 文件。如果这不是文献引用，请在 @ 前加反斜杠。',
  'textbook.looseKey':
    '键“{name}”不在可识别的文献引用中，因此会按原样显示。请写成 {citation}，只显示年份则写成 {year}，方括号内不要有强调或公式。',
  'textbook.unknownName': '“:::{name}”不是已知的编号框或提示框，其中的文字显示时没有边框和名称。',
  'textbook.names': '请使用 {names}。',
  'textbook.unclosed':
    '这个“:::{name}”没有结束，会把后面的文字都包含进去。请用一行同样多的冒号结束它。',
  'textbook.strayEnd':
    '这些冒号没有可结束的框，会显示为文字。请删除它们。框中有框时，外层的冒号要比内层多。',
  'textbook.unreadOpening':
    '“{line}”不能开始一个框，会显示为文字。各部分之间不要留空格，例如 {example}。',
  'structure.label': '标签',
  'structure.reference': '交叉引用',
  'structure.citation': '文献引用',
  'bibtex.tooLarge': '这个 BibTeX 文件超过 10 MB，未被读取。请只保留本维基引用的条目。',
  'bibtex.repeated':
    '键“{name}”已被 {file}:{line} 的条目占用，这一条永远不会被引用。请删除它，或换一个键。',
  'bibtex.noKey': '这个条目没有键，无法引用。请像“{example}”这样开头。',
  'bibtex.broken':
    '条目“{name}”无法完整读取。请在键和每个字段后加逗号，并闭合每个花括号、引号和 $。',
  'bibtex.repeatedField': '条目“{name}”有两个“{field}”字段，只有第一个生效。请删除一个。',
  'bibtex.command': '条目“{name}”使用了未知命令 {command}，该命令会被略去。请直接写出它的文字。',
  'bibtex.empty': '条目“{name}”没有作者、编者和标题，读者无法知道它是什么。请补上。',
  'bibtex.unread': '“{text}”无法按 BibTeX 读取。请改正，或在行首加 % 把它变成注释。',
  'bibtex.abbreviation':
    '没有 @string 定义“{name}”。请定义它；如果它就是文字本身，请写成 {braced}。',
};
