import type { Translated } from '../../template.ts';
import type { authoring as english } from '../en/authoring.ts';

export const authoring: Translated<typeof english> = {
  'authoring.notLanguage': '“{language}”不是一种语言。请给出 es、zh 或 pt-BR 这样的标签。',
  'authoring.notTranslation':
    '{path} 不是译文：它的 front matter 中没有“translatedFrom”。请指定它的一个译文。',
  'authoring.mergeConflict': '这个文件含有合并冲突。请先解决冲突。',
  'authoring.misplaced':
    '译文在这里的结构不同，这段文字无法放入，因此没有写入任何内容。请手动添加。',
  'authoring.locked':
    '另一个 payoff 命令仍在写入 {folder}，因此没有写入任何内容。请等它结束后再运行。',
  'authoring.keepsChanging':
    '{path} 一直在变化，因此没有写入任何内容。请停止修改它的程序，然后再运行。',
  'accept.noTranslations': '“{path}”中没有译文。请指定一个带有“translatedFrom”的文件。',
  'accept.noText': '{place} 处没有文字。请给出某个段落中的一行。',
  'accept.noSource': '{place} 处的文字没有原文，因此没有可确认的内容。',
  'accept.stillCopied': '这段文字仍然是原文。',
  'translate.noLanguageFolder':
    '{path} 不在任何语言文件夹中，因此它的译文无处存放。请把它移到 content/en/ 这样的文件夹。',
  'translate.isSource': '{path} 是这篇文章的原文。请指定另一种语言。',
  'translate.placeTaken': '{path} 不是 {folder} 内的普通文件。请移走该位置上的内容。',
  'translate.changedMeanwhile':
    '翻译引擎运行期间 {path} 发生了变化，因此没有改动它。请再运行一次。',
  'engine.timeout': '它在 {seconds} 秒内没有回答',
  'engine.tooMuch': '它的输出远多于输入',
  'engine.notStarted': '它无法启动（{cause}）',
  'engine.status': '它以状态码 {status} 结束{output}',
  'engine.signal': '它因 {signal} 而结束{output}',
  'engine.notUtf8': '它的回答不是 UTF-8',
  'engine.empty': '它的回答为空',
  'engine.garbled': '它的回答含有乱码',
  'engine.lost': '它丢失了 {text}',
  'engine.repeated': '它重复了 {text}',
  'engine.invented': '它凭空添加了占位符',
  'engine.brokeMarkup': '它破坏或添加了 Markdown 标记',
  'engine.doesNotFit': '它的回答不适合这个位置',
  'engine.labelClash': '“{label}”会同时指代两个对象',
  'exchange.sourceGone': '“{source}”的译文未被导入：它的原文已不存在。',
  'exchange.sourceUnknown': '“{source}”的译文未被导入：它的原文不在这篇文章中。',
  'exchange.changedTwice':
    '“{source}”的译文未被导入：导出之后文章的这一处也被修改过；使用 --force 可强制导入。',
  'exchange.breaksMarkdown':
    '“{source}”的译文未被导入：它会破坏周围的 Markdown；请闭合它打开的标记，并保留表格行的各个单元格。',
  'exchange.nothingToExport': '{path} 没有可翻译的文字。',
  'exchange.nothingToImport': '这个文件没有可导入的文字。',
  'exchange.noSkeleton': '这个文件缺少 `payoff export` 写入的骨架。请用 --out 指定要合并到的译文。',
  'exchange.newerSkeleton': '这个文件由更新版本的 payoff 导出。请更新 payoff。',
  'exchange.damagedSkeleton': '这个文件中的骨架已损坏。请重新导出文章，再把译文复制过去。',
  'exchange.otherFile': '{path} 已存在，但它不是“{name}”的译文。请指定其他位置，或加上 --force。',
  'exchange.otherTranslation':
    '{path} 不是“{name}”的 {language} 译文。请指定其他位置，或加上 --force。',
  'init.isFile': '{folder} 是一个文件。请指定一个新的或空的文件夹。',
  'init.noTitle': '维基需要一个标题。请用 --title 给出。',
  'init.taken': '{folder} 中已有 {names}，因此没有写入任何内容。请指定一个新的或空的文件夹。',
  'convert.answer': '{number} 是这个博弈的一个答案。要让它得到检查，请写成 {claims}。',
  'convert.remainingFault': '{language} 页面的第 {line} 行有一个 {rule} 问题：{message}',
  'exchange.note.title': '页面标题，纯文本。',
  'exchange.note.description': '页面描述，纯文本。',
  'exchange.note.heading': '小标题。',
  'exchange.note.paragraph': '段落。',
  'exchange.note.item': '列表项。',
  'exchange.note.row': '表格的一行。请保留各个单元格。',
  'exchange.note.label': '提示框的标题。',
  'exchange.note.formula': '公式。只翻译 {command} 中的内容。',
  'exchange.note.code': '代码。',
  'exchange.note.html': '原始 HTML。',
  'exchange.note.game': '博弈的标签。请翻译标题以及每个等号后面的内容。',
  'exchange.note.machine': '机器翻译。',
  'engine.failed': '翻译引擎在这里失败，因此这段文字保持原样：{cause}',
  'engine.skipped': '它没有给出这段文字的译文',
  'engine.remark': '它加入了自己的话：{text}',
  'engine.brokeRule': '它的回答违反了规则 {rule}。{finding}',
  'translate.nothingInFolder':
    '“{path}”中没有可译成 {language} 的文章。请指定内容文件夹或其中的文件夹。',
  'translate.stringsBuiltIn':
    '{language} 的界面字符串是内置的。要改写其中某一条，请手动把它加到 {path}。',
  'engine.failedString': '翻译引擎未能翻译字符串“{key}”，因此它仍是英文：{cause}',
  'exchange.whichLanguage':
    '“{path}”含有多种语言。请用 --lang 指定一种，或直接指定该语言的文件夹。',
  'move.notInWiki': '“{path}”不是这个维基中文章的位置。请给出形如 content/en/games.md 的路径。',
  'move.otherName':
    '“{from}”和“{to}”必须是同一语言文件夹中扩展名相同的两个名称。其他语言会随之更改。',
  'move.taken': '{path} 已存在，因此没有移动任何文件。请换一个名称。',
  'move.isLink': '{path} 是符号链接，因此没有移动任何文件。请先自行重命名它，再运行此命令。',
  'move.nothing': '名称 {path} 下已没有任何文件，也没有链接指向它。',
};
