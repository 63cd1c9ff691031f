import type { Translated } from '../../template.ts';
import type { translation as english } from '../en/translation.ts';

export const translation: Translated<typeof english> = {
  'unit.title': '标题',
  'unit.description': '描述',
  'unit.heading': '小标题',
  'unit.paragraph': '段落',
  'unit.item': '列表项',
  'unit.row': '表格行',
  'unit.label': '标题',
  'unit.formula': '公式',
  'unit.code': '代码块',
  'unit.html': '网页代码（HTML）',

  'quote.in': '{summary}\n位置：{quote}',
  'quote.bothSides': '{summary}\n原文第 {line} 行：{source}\n译文：{translation}',

  'missingText.unit': '原文第 {line} 行的{unit}没有译文：{quote}',
  'missingText.field': '{summary}\n请在 front matter 中添加“{field}:”。',
  'missingText.before': '{summary}\n它应放在{quote}之前。',
  'missingText.after': '{summary}\n它应放在{quote}之后。',
  'missingText.shorter': '此{unit}比原文短得多，可能漏译了一部分。',
  'extraText.unit': '原文中没有此{unit}：{quote}',
  'extraText.after': '{summary}\n原文第 {line} 行之后没有类似的内容：{quote}',
  'extraText.longer': '此{unit}比原文长得多，可能有添加或重复的内容。',
  'duplicate.copy': '此{unit}与第 {line} 行重复：{quote}\n请只保留一处。',
  'duplicate.reworded':
    '此{unit}重述了第 {line} 行的内容。请只保留一处。\n该处：{there}\n此处：{here}',
  'duplicate.source':
    '此{unit}是原文第 {line} 行的多余副本：{quote}\n请删除它，或把它放进 HTML 注释。',
  'untranslated.unit': '此{unit}仍是原文第 {line} 行的文字：{quote}',
  'untranslated.words': '原文中的“{words}”没有翻译。',

  'numberMismatch.changed': '译文是 {found}，而原文是 {expected}。',
  'numberMismatch.added': '译文中有 {found}，而原文中没有。',
  'numberMismatch.lost': '原文中有 {expected}，而译文中没有。',
  'mathMismatch.changed': '译文是 {found}，而原文是 {expected}。',
  'mathMismatch.added': '译文中有公式 {found}，而原文中没有。',
  'mathMismatch.lost': '原文中有公式 {expected}，而译文中没有。',
  'mathMismatch.sourceLine': '请看原文第 {line} 行。',
  'linkMismatch.changed': '译文链接到“{found}”，而原文链接到“{expected}”。',
  'linkMismatch.added': '译文链接到“{found}”，而原文此处没有链接。',
  'linkMismatch.lost': '原文链接到“{expected}”，而译文中没有这个链接。',

  'residue.table': '“{text}”是维基文本表格的残片。请删除它。',
  'residue.template': '“{text}”是维基模板的残片。请把它写成公式或普通文字。',
  'residue.wikitext': '“{text}”是维基文本。请改用 Markdown 书写。',
  'residue.tag': '“{text}”是损坏的标签。请对照原文重新输入。',
  'residue.reference': '“{text}”是损坏的字符引用。请对照原文重新输入。',
  'residue.garbled': '“{text}”是乱码。请对照原文重新输入。',
  'residue.mark': '“{text}”是多余的符号。请删除它。',
  'residue.link': '“{text}”是无效的链接。请写成 [文字](地址)，使用半角括号，中间不留空格。',
  'residue.bold': '“{text}”是无效的粗体标记。请补全它，星号内侧不要留空格。',
  'residue.tex': '“{text}”是写在公式之外的 TeX。请在公式两侧加上 $。',
  'residue.bar': '{formula} 中的竖线会结束单元格，从而截断公式。请改用 {commands}：{fixed}',

  'glossaryTerm.discouraged': '此处用了“{found}”，而术语表推荐“{preferred}”。',
  'glossaryTerm.discouragedFor': '此处用了“{found}”，而术语表推荐把“{original}”译为“{preferred}”。',
  'glossaryTerm.fixable': '`payoff check --fix` 可以自动替换。',

  'ignore.unused':
    '这条注释屏蔽了 {rule}，但该规则在注释所在或紧随其后的段落中没有发现问题。请删除这条注释。',
  'ignore.noRule': '这条注释没有指明规则。',
  'ignore.notWarning': '“{rule}”不是警告，而只有警告可以屏蔽。',
  'ignore.itself': '注释不能屏蔽 unused-ignore。',
  'ignore.usage': '请写成 <!-- payoff-ignore 规则: 原因 -->，规则是以下之一：{rules}。',

  'glossaryFile.tooLong': '术语表超过了 {limit} 个字符的上限。请缩短它。',
  'glossaryFile.tooDeep':
    '术语表的列表和映射在此处嵌套超过了 {limit} 层的上限。一个术语只需要列出语言及其写法。',
  'glossaryFile.notYaml':
    '术语表不是有效的 YAML：{cause}。请检查缩进，并给含有“: ”或“#”的值加上引号。',
  'glossaryFile.secondDocument':
    '这里开始了第二个 YAML 文档，而术语表只能有一个。请删除“---”这一行。',
  'glossaryFile.noVersion': '术语表没有版本号。请在开头写上“version: {version}”。',
  'glossaryFile.otherVersion':
    '术语表的版本是“{found}”，而本程序读取的是版本 {version}。请更新程序。',
  'glossaryFile.notLanguage': '在“{term}”下发现了“{found}”。这里应是语言代码，例如“es”。',
  'glossaryFile.noPreferred': '这种语言没有“preferred”写法。请添加一个。',
  'glossaryFile.rightAndWrong': '“{form}”既被列为正确写法，又被列为不推荐的写法。请删除其中一处。',
  'glossaryFile.badForm': '一种写法应是不超过 {limit} 个字符的词或短语。',
  'glossaryFile.severalForms': '“{form}”看起来是多种写法。请写成 [甲, 乙]，并使用半角逗号。',
  'glossaryFile.alias': '术语表不支持 YAML 别名。请直接写出文字。',
  'glossaryFile.notText': '这里应是文字。请给含有“: ”或括号的文字加上引号。',
  'glossaryFile.fileNotMap': '术语表必须由“名称: 值”形式的行组成，行首不加短横线。',
  'glossaryFile.termsNotMap': '“terms”必须由“名称: 值”形式的行组成，行首不加短横线。',
  'glossaryFile.termNotMap': '术语“{term}”必须由“名称: 值”形式的行组成，行首不加短横线。',
  'glossaryFile.languageNotMap': '术语下的每种语言必须由“名称: 值”形式的行组成，行首不加短横线。',
  'glossaryFile.twice': '“{name}”出现了两次。请把两处合并。',
  'glossaryFile.unknownKey': '未知的键“{name}”。请使用以下之一：{keys}。',

  'recordFile.conflict': '这份同步记录含有合并冲突。请对它的译文运行 `payoff accept --resolve`。',
  'recordFile.newer':
    '这份同步记录的版本是 {found}，而当前的 payoff 最高只能读取版本 {version}。请更新 payoff。',
  'recordFile.empty': '这份同步记录已损坏：它是空的。',
  'recordFile.notJson': '这份同步记录已损坏：它不是有效的 JSON。',
  'recordFile.notObject': '这份同步记录已损坏：它不是 JSON 对象。',
  'recordFile.noVersion': '这份同步记录已损坏：缺少 "version": {version}。',
  'recordFile.noEntries': '这份同步记录已损坏：没有“entries”列表。',
  'recordFile.unknownField': '这份同步记录已损坏：含有未知字段 {field}。',
  'recordFile.entryNotObject': '这份同步记录已损坏：第 {entry} 个条目不是对象。',
  'recordFile.entryUnknownField': '这份同步记录已损坏：第 {entry} 个条目含有未知字段 {field}。',
  'recordFile.entryBadField': '这份同步记录已损坏：第 {entry} 个条目没有有效的“{field}”。',
  'recordFile.markersOutOfOrder': '这份同步记录已损坏：冲突标记的顺序不对。',
  'recordFile.conflictOpen': '这份同步记录已损坏：有一处冲突没有结束标记。',
  'recordFile.tooDeep': '这份同步记录的括号在此处嵌套超过了 {limit} 层的上限。',
  'recordFile.restore': '请从版本控制中恢复它，或删除它后重新运行 `payoff accept`。',

  'catalogFile.unknownEncoding':
    '此文件声明的编码是“{encoding}”，payoff 无法识别。请把它另存为 UTF-8。',
  'catalogFile.notInEncoding':
    '此文件声明的编码是 {encoding}，但这一行不是有效的 {encoding}。请声明实际的编码，或把它另存为 UTF-8。',
  'catalogFile.notUtf8': '此文件没有声明编码，而这一行不是 UTF-8。请声明编码，或把它另存为 UTF-8。',
  'catalogFile.maybeUtf8':
    '此文件声明的编码是 {encoding}，但它的文字似乎是 UTF-8。请把它另存为 UTF-8，并在此处声明 UTF-8。',
  'catalogFile.openString': '这不是有效的 PO 文件。这一行有字符串没有闭合。请在末尾加上引号。',
  'catalogFile.badKeyword':
    '这不是有效的 PO 文件。“{keyword}”不是关键字。字符串内的引号请写成 \\"。',
  'catalogFile.duplicate': '这不是有效的 PO 文件。条目“{entry}”出现了两次。请删除其中一个。',
  'catalogFile.wrongForms':
    '这不是有效的 PO 文件。条目“{entry}”的 msgstr 或 msgid_plural 行数不对。它应当只有一个 msgid 和一个 msgstr。',
  'catalogFile.noMsgstr': '这不是有效的 PO 文件。有一个条目缺少 msgstr。',
  'catalogFile.notXml': '这不是格式正确的 XML：{cause}',
  'catalogFile.notXliff2': '这不是 XLIFF 2。请让您的工具保存为 2.0 版，或改用 PO。',
  'catalogFile.notOneFile': '应当只有一个 <file>，就像 `payoff export` 为一篇文章生成的那样。',
  'catalogFile.badCodePoint': '这个 <cp> 不对应任何字符。请修正它的 hex 属性。',
  'catalogFile.placeholder': '<{name}> 隐藏的文字会丢失。请在它的位置直接写上 Markdown。',
  'catalogFile.tooDeep': '元素在此处嵌套超过了 {limit} 层的上限。请减少嵌套。',
};
