import type { Translated } from '../../template.ts';
import type { markdown as english } from '../en/markdown.ts';

export const markdown: Translated<typeof english> = {
  'limit.article': '这篇文章有 {bytes} 字节，上限是 5 MB。请拆分。',
  'limit.frontMatter': 'front matter 超过了 30,000 个字符的上限。请缩短。',
  'limit.formula': '这个公式超过了 100,000 个字符的上限。请拆分。',
  'limit.bars': '这一行超过了 2,000 条竖线的上限。请拆分表格。',
  'limit.block': '这一块内容超过了 200,000 行的上限。请拆分。',
  'limit.quotation': '这个引用超过了 10,000 行的上限。请拆分。',
  'limit.listItem': '这个列表项超过了 10,000 行的上限。请拆分。',
  'limit.footnote': '这个脚注超过了 10,000 行的上限。请拆分。',
  'limit.aside': '这个提示框超过了 10,000 行的上限。请拆分。',
  'limit.deepContainers': '此处引用或列表嵌套超过了 100 层的上限。请减少嵌套。',
  'limit.deepAsides': '此处提示框嵌套超过了 100 层的上限。请减少嵌套。',
  'limit.deepEmphasis': '此处强调标记嵌套超过了 100 层的上限。请减少嵌套。',
  'limit.deepBrackets': '此处方括号或花括号嵌套超过了 100 层的上限。请减少嵌套。',
  'limit.deepElements': '此处元素嵌套超过了 100 层的上限。请减少嵌套。',
  'limit.deepFormula': '此处公式的各部分嵌套超过了 100 层的上限。请减少嵌套。',
  'limit.pairedMarks': '这一段的强调标记和方括号超过了 10,000 个的上限。请用空行分段。',
  'limit.marks': '这一段的标记超过了 50,000 个的上限。请用空行分段。',
  'limit.openMarks': '这一段有太多没有闭合的标记。请用空行分段。',

  'formula.cannotTypeset': '无法排版公式“{formula}”。KaTeX 报告：“{cause}”。{advice}',
  'formula.refused': '无法排版这个公式。{cause}',
  'formula.writeClaim': '公式中的断言请写成 {example}。',
  'formula.useMarkdown': '公式中不能包含链接、图片或 HTML。请在公式之外用 Markdown 书写。',
  'formula.noReferences':
    '这个公式不能引用标签。请把引用写在正文里，或直接写出另一个公式用 {tag} 得到的编号。',
  'formula.checkSpelling': '请检查拼写；如果是文字，请写成 {text} 或 {name}。',
  'formula.display': '请把公式放在 $$ 和 $$ 之间，并单独成行。',
  'formula.groupScripts': '请用花括号给上下标分组，例如 {example}。',
  'formula.escapeSign': '请在这个符号前加反斜杠。',
  'formula.closeEach': '请闭合每个公式，美元符号请写成 \\$。',
  'formula.pairLeft': '请给每个 \\left 配上 \\right。',
  'formula.pairBraces': '请检查花括号是否成对，百分号请写成 \\%。',
  'formula.correct': '请改正 TeX。',
  'formula.percent': '在公式中，% 表示注释开始，会隐藏该行其余内容。百分数请写成 \\%。',
  'formula.unclosed': '这个公式没有闭合，后面的文字都被并入其中。请用 $$ 结束它。',
  'formula.brackets':
    'Markdown 会把 {written} 当作括号里的普通文字。如果是公式，请写成 {wanted}；如果是文字，请去掉结尾的反斜杠。',

  'fence.textAfter':
    '代码块开头标记后的“{text}”不会被读取。请把设置项写在代码块内，例如“id: red-blue”。',
  'fence.misnamed': '这个代码块的名称是“{name}”，所以其中的博弈没有被检查。是否应为“payoff”？',

  'inline.languageOfMessages': 'zh',
  'inline.noBlockAbove':
    '断言“{claim}”上方没有 payoff 代码块。请把它移到对应代码块的下方，或者指明代码块：{named}。',
  'inline.unknownId': '本页没有 id 为“{id}”的 payoff 代码块。',
  'inline.addId': '请在代码块中加上“id: {id}”。',
  'inline.twoGamesAbove':
    '断言“{claim}”上方紧挨着两个不同的博弈，它的答案取自最后一个。请在断言中写出答案，或者指明代码块：{named}。',
  'inline.otherGame':
    '在原文中，断言“{claim}”针对的是第 {line} 行的代码块。这里它位于另一个博弈的下方，会显示那个博弈的答案。请把对应的代码块放到它上方，或者指明代码块：{named}。',
  'inline.maybeOtherGame':
    '断言“{claim}”可能放错了位置：原文中同样的断言针对的是第 {line} 行的代码块。请指明所指的代码块，例如 {named}。',
  'inline.answerOutside': '页面把这个数与旁边的断言写成了相等。请把这个数写进断言里。',
  'inline.roughlyOutside':
    '这个数写在断言之外，而且不是答案四舍五入的结果。请把它写进断言里，以便检查。',

  'unchecked.mistyped': '`{code}` 不会被当作断言，所以没有被检查。请写成 `{intended}`。',
  'unchecked.unclosed':
    '这条断言缺少结尾的反引号，或者被截断了，所以没有被检查。在表格中，请把竖线写成 \\| 或“vs”。',
  'unchecked.wideBackticks':
    '这条断言用了全角反引号（｀），所以没有被检查。请改用半角反引号（`）。',
  'unchecked.inQuotes': '这条断言写在引号里，所以没有被检查。请把它放在反引号（`）之间。',
  'unchecked.misshapen':
    '这看起来是一条断言，但写法不对，所以没有被检查。请写成 `payoff: …` 或 `payoff ID: …`，并整个放在一对反引号之间。',
  'unchecked.noBackticks':
    '这看起来是一条断言，但它只是普通文字，所以没有被检查。请把它放在反引号（`）之间，并确认前面的反引号都已成对。',
  'unchecked.outsideFormula':
    '{tex} 只在公式中有效，所以这条断言没有被检查。请把它放在美元符号之间，或者写成 `payoff: …`。',
  'unchecked.texInCode':
    '{tex} 只在公式中有效，而这里是代码，所以这条断言没有被检查。请去掉反引号并把它放在美元符号之间，或者写成 `payoff: …`。',
  'unchecked.inFormula':
    '这条断言位于公式内部，所以没有被检查。请写成 {tex}，或者在它之前结束公式。',
  'unchecked.afterOpening': '这条断言写在公式的起始行上，不会被读取。请把它移到下一行。',
  'unchecked.inLongerCode':
    '这条断言是一段较长代码的一部分，所以没有被检查。请单独用反引号把它括起来。',
  'unchecked.indented':
    '这段文字缩进了四个空格，Markdown 会把它显示为代码，所以没有被检查。请去掉缩进。',
  'unchecked.unclosedFence':
    '这个代码块没有闭合，下面的断言和代码块都会显示为代码，没有被检查。请补上结束标记。',
  'unchecked.unnamedFence':
    '这个代码块没有名称，所以其中的断言没有被检查。请在开头标记后写上“payoff”；如果只想原样显示，请写“text”。',
  'unchecked.notFence':
    '这样写不会开始一个代码块，所以其中的博弈没有被检查。请另起一行，用三个半角反引号开头：```payoff。',
  'unchecked.outsideBlock':
    '这一行只在 payoff 代码块内有效，所以没有被检查。请把它移到代码块内，或者写成 `payoff: …`。',
  'unchecked.inBlock':
    '在代码块内这只是普通文字，所以这条断言没有被检查。请写成“expect”行，或者移到正文中。',
  'unchecked.inHtml': 'HTML 内部不会解析 Markdown，所以这里没有被检查。请在开始标签后留一个空行。',
  'unchecked.formulaInHtml':
    'HTML 内部不会解析 Markdown，所以这个公式没有被排版和检查。请在开始标签后留一个空行。',
  'unchecked.inUnclosedHtml': '上方的注释或 HTML 元素没有闭合，所以这里没有被检查。请把它闭合。',
  'unchecked.inFrontMatter': 'front matter 是普通文字，所以这条断言没有被检查。请把它移到正文中。',
  'unchecked.inImage': '图片的说明是普通文字，所以这条断言没有被检查。请把它移到正文中。',
  'unchecked.inLink': '链接的地址和标题是普通文字，所以这条断言没有被检查。请把它移到正文中。',
  'unchecked.inMarkup': '这条断言写在名称或属性里，所以没有被检查。请把它移到正文中。',
};
