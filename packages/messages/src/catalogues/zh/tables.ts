import type { Translated } from '../../template.ts';
import type { tables as english } from '../en/tables.ts';

export const tables: Translated<typeof english> = {
  'number.notNumber': '“{text}”不是数字。',
  'number.dividesByZero': '“{text}”的分母为零。',
  'number.ambiguous': '“{text}”可能是 {whole}，也可能是 {decimal}。请写出您要表达的那个数。',
  'number.tooLong': '这个数超过了 {limit} 位数字的上限。请四舍五入，或按比例缩放收益。',
  'cell.empty': '这个单元格是空的。请写出收益，即使它是 0。',
  'cell.writeFinite': '请写一个有限的收益。',
  'cell.notPayoff': '“{text}”不是收益。请写一个数，如 -3、0.5 或 1/3，或为每位参与者各写一个数。',
  'cell.notCommaPayoff':
    '在“decimal: comma”下，“{text}”不是收益。小数请写成 1,5，一对收益请写成 3; 0。',
  'cell.macro': '这个单元格不是收益，因为宏 {macro} 不会被展开。请去掉它，直接写出数字。',
  'cell.maybeLabels': '如果这一列是标签，请在上方加一行表头，并将左上角留空。',
  'cell.wrongSize': '“{text}”含有 {count} 个收益，而此表的每个单元格需要 {size} 个。',
  'cell.writeOne': '请只写一个数。',
  'cell.writeEach': '请写 {count} 个数，每位参与者一个。',
  'cell.maybeDecimal': '如果其中的逗号是小数点，请添加一行“decimal: comma”。',
  'cell.wholeOrDecimal':
    '“{text}”可能是 {whole}，也可能是 {decimal}。若是前者，请添加一行“{wholeLine}”；若是后者，请添加“{decimalLine}”。',
  'cell.decimalOrPair':
    '“{text}”可能是小数 {decimal}，也可能是一对收益 {pair}。若是小数，请添加一行“decimal: comma”；若是一对收益，请添加“decimal: point”。',
  'cell.pairInTwoTables':
    '这两张表被读作同一个博弈，每个参与者一张，所以“{text}”是一个数。若确实如此，请添加一行“decimal: comma”；若它是一对收益，那么这是两个博弈，请把它们分别放在各自的代码块或文件中。',
  'cell.thousandsOrPair':
    '“{text}”可能是数 {whole}，也可能是一对收益 {pair}。若每格只有一个数，请添加一行“thousands: yes”；若是一对收益，请添加“thousands: no”。',
  'cell.orDecimal': '若它是小数 {decimal}，请添加“decimal: comma”。',
  'cell.mixedOrPair':
    '“{text}”可能是一个数，也可能是一对收益。若是一个数，请写“{number}”；若是一对收益，请写“{pair}”。',
  'csv.thousandsOrCells':
    '“{text}”可能是数 {whole}，也可能是 {left} 和 {right} 两个单元格。请去掉千位分隔符，或用 | 分隔单元格。',
  'csv.openQuote': '带引号的单元格没有闭合。请在单元格末尾加上引号，并把其中的每个引号写两次。',
  'table.noPayoffs': '这里没有收益。请添加一张表，第一位参与者的每个行动占一行。',
  'table.onlyLabels': '此表只有标签，没有收益。请补上收益。',
  'table.third':
    '这是第三张表。一个博弈只有一张表，或两位参与者各一张。若参与者更多，请在每张表上方写一行，如“when Carol: Left”。',
  'table.manyPayoffs':
    '这些单元格各含 {count} 个收益。若参与者多于两位，请在每张表上方写一行，如“when Carol: Left”。',
  'table.otherShape': '此表是 {shape}，而第一张表是 {first}。请让两张表的行动相同。',
  'table.otherLabels': '此表的标签与第一张表不同。请让两张表的行动及其顺序相同。',
  'table.halves':
    '这可能是两个 {half} 行的矩阵（每位参与者一个），也可能是一个 {all} 行的矩阵。若是两个，请在第一个上方写“Row:”，在第二个上方写“Column:”；若是一个，请删除空行。',
  'table.shortHeader':
    '表头比各行少一个单元格。{labels} 要么是行标签，要么是收益而某一列缺少标签。请让表头以空的左上角开始，如“| | A | B |”，或补上缺少的标签。',
  'table.firstRowUnclear':
    '第一行（{cells}）可能是各列的标签，也可能是名为“{corner}”的一行的收益。若是标签，请将左上角留空，或在其中写出参与者，如“红方 \\ 蓝方”；若是收益，请添加一行“rows: {labels}”。',
  'table.firstColumnUnclear':
    '第一列（{cells}）可能是各行的标签，也可能是名为“{corner}”的一列的收益。若是标签，请将左上角留空，或在其中写出参与者，如“红方 \\ 蓝方”；若是收益，请添加一行“columns: {labels}”。',
  'table.maybeRowNumbers':
    '第一列（{cells}）被当作收益读取，但它可能是行号。若是行号，请删除这一列；若是收益，请添加一行“columns: {labels}”。',
  'table.maybeColumnNumbers':
    '第一行（{cells}）被当作收益读取，但它可能是列号。若是列号，请删除这一行；若是收益，请添加一行“rows: {labels}”。',
  'table.twoPerLabel':
    '表头的每个标签在各行中都对应两个收益。若它们是成对的收益，请写成 (3, 0)；否则请补上缺少的标签。',
  'table.cellCount': '{count} 个单元格',
  'table.labelCount': '{count} 个标签',
  'table.rowLength': '这一行有 {found}，而表有 {count} 列。',
  'table.addCell': '请补上缺少的单元格。',
  'table.addLabel': '请补上缺少的标签。',
  'table.removeCell': '请删除多余的单元格，或补齐其他各行。',
  'table.removeLabel': '请删除多余的标签，或补齐其他各行。',
  'table.sameRowLabel': '有两行的标签都是“{label}”。请为每一行使用不同的标签。',
  'table.sameColumnLabel': '有两列的标签都是“{label}”。请为每一列使用不同的标签。',
  'table.noRowLabel': '这一行没有标签。请为每一行都加上标签，或者都不加。',
  'table.noColumnLabel': '这一列没有标签。请为每一列都加上标签，或者都不加。',
  'table.samePlayer': '有两位参与者都叫“{name}”。请为他们取不同的名字。',
  'table.rowOfSums': '“{label}”这一行是其他各行的总和。请删除它；如果它是一个行动，请换一个标签。',
  'table.rowOfMinima':
    '“{label}”这一行是其他各行的最小值。请删除它；如果它是一个行动，请换一个标签。',
  'table.rowOfMaxima':
    '“{label}”这一行是其他各行的最大值。请删除它；如果它是一个行动，请换一个标签。',
  'table.columnOfSums':
    '“{label}”这一列是其他各列的总和。请删除它；如果它是一个行动，请换一个标签。',
  'table.columnOfMinima':
    '“{label}”这一列是其他各列的最小值。请删除它；如果它是一个行动，请换一个标签。',
  'table.columnOfMaxima':
    '“{label}”这一列是其他各列的最大值。请删除它；如果它是一个行动，请换一个标签。',
  'table.unusedCorner':
    '左上角的“{text}”没有被使用。请将左上角留空，或在其中写出两位参与者，如“红方 \\ 蓝方”。',
  'table.unusedName': '“{text}”没有被使用，因为表中已给这位参与者起了别的名字。请只保留一个。',
  'table.unknownMatrix':
    '“{text}”没有说明如何由这个矩阵得到第二个矩阵。若是对称博弈，请在矩阵前写“{name} =”，在矩阵后写“{example}”。',
  'table.notSquare': '“{text}”要求矩阵是方阵，而这个矩阵是 {shape}。请写出第二位参与者的矩阵。',
  'table.needlessRelation':
    '“{text}”给出的收益已经给出过了。请删除它，或在表中只保留第一位参与者的收益。',
  'text.unread':
    '“{text}”不是表的一部分，无法读取。请删除它，或用“title:”把它设为标题。若要给出第二位参与者的收益，请写出其矩阵；对称博弈可写“B = A^T”。',
  'text.aroundTable': '只读取了表，没有读取表周围的文字，如“{text}”。请确认这些文字不会改变博弈。',
  'text.tooDeep': '括号的嵌套超过了 {limit} 层的上限。',
  'caption.claim':
    '“{text}”看起来是断言，但在这里不会被检查。若要检查它，请写“expect {claim}”；若它是标题，请在行首加上“title:”。',
  'caption.holdsClaim':
    '这个标题似乎含有断言，而标题不会被检查。请把断言写在“expect”行中，或在本行行首加上“title:”。',
  'caption.saysCosts':
    '“{text}”被读作标题，所以不会改变博弈。若这些数字是成本，请添加一行“payoffs: costs”；若不是，请在本行行首加上“title:”。',
  'caption.holdsFormula':
    '“{text}”被读作标题，所以不会改变博弈。若要给出第二个参与者的收益，请写出第二个矩阵；若它是标题，请在行首加上“title:”。',
  'caption.unused':
    '“{text}”没有被使用：它既不是博弈的标题，也不是参与者的名字。请删除它，或把它移到“title:”行中。',
  'line.commentOrRow': '这可能是注释，也可能是标签以“#”开头的一行。请删除这一行，或删除“#”。',
  'line.unknown': '无法识别以“{word}”开头的行。是否应为“{name}”？',
  'line.secondBlock': '这里开始了第二个代码块。请一次只给出一个博弈。',
  'setting.unknown': '“{word}”不是设置项。',
  'setting.all': '设置项有 {names}。',
  'setting.needsColon': '设置项需要冒号。请写“{line}”。',
  'setting.asCaption':
    '“{text}”看起来是设置项，但写法不对。请单独写一行“{line}”；若它是标题，请在行首加上“title:”。',
  'setting.noValue': '“{name}”没有值。请给出一个值，或删除这一行。',
  'setting.twice': '“{name}”设置了两次。请只保留一个。',
  'setting.notValue': '“{text}”不是“{name}”可取的值。',
  'setting.values': '“{name}”可取的值有 {names}。',
  'setting.notView': '“{text}”不是视图。',
  'setting.views': '视图有 {names}。',
  'setting.notTransform': '“{text}”不是可用的变换。',
  'setting.transforms': '可用的变换有 {names}。',
  'setting.badId': '“{text}”不能用作 id。请使用字母、数字和连字符，如“red-blue”。',
  'setting.badDigits': '“digits”的值是“{text}”。请给出 0 到 {limit} 之间的整数。',
  'when.tooMany': '此博弈超过了 {limit} 张“when”表的上限。',
  'when.missingLine': '此表上方不像其他表那样有“when”行。请添加一行。',
  'when.incomplete': '请在这里写出参与者和行动，如“when Carol: Left, Dave: Up”。',
  'when.playerTwice': '这一行两次提到“{player}”。请只保留一个。',
  'when.repeated': '前面已有一张表对应这些行动。请修改其中一张。',
  'when.missingTable': '没有对应“when {line}”的表。请添加它，或检查行动的拼写。',
  'when.unknownPlayer': '“{player}”不是第三位或之后的参与者。',
  'when.players': '前两位之后的参与者有 {names}。',
  'when.addPlayer': '请把这个名字加到“players”中。',
  'when.noMove': '这一行没有给出“{player}”的行动。请添加一个。',
  'longForm.orMatrix':
    '这可能是每个结果占一行、前 {count} 列为行动的表，也可能是一个 {width} 列的矩阵。若是前者，请在每个收益列的表头中写上“收益”；若是矩阵，请添加一行“columns: {labels}”。',
  'longForm.noMove': '这一行缺少一个行动。请为每位参与者写出一个行动。',
  'longForm.twoRows': '结果（{moves}）占了两行。请只保留一行。',
  'longForm.noRow': '结果（{moves}）没有对应的行。请添加它，或检查行动的拼写。',
  'brackets.matricesOrPairs':
    '这可能是两个矩阵（每位参与者一个），也可能是一个由成对收益组成的矩阵。请把成对收益写在圆括号中，或把两个矩阵写成 A = [[…]] 和 B = [[…]]。',
  'brackets.closesNothing': '这个 ] 没有对应的左括号。请删除它。',
  'brackets.neverClosed': '这个 {opening} 没有闭合。请补上 {closing}。',
  'brackets.outsideRows': '这段内容在矩阵的各行之外。请把它移到某一行中，或删除它。',
  'brackets.function': '函数“{name}”不会作用于这个矩阵。请删除它，并直接写出它算出的各个元素。',
  'brackets.unusedName':
    '“{text}”没有被使用，因为这些列表被当作同一个矩阵的各行。请删除这个名字；如果该列表是一个完整的矩阵，请用两层方括号。',
  'tex.noTable': '这里没有表。请使用 tabular、array、matrix 或 game 环境。',
  'tex.secondTable':
    '第二张表可能是另一个博弈，也可能是第二位参与者的收益。请在一个文件中只保留一个博弈，或在第一位参与者的矩阵前写“A =”，在第二位的矩阵前写“B =”，两者之间不要有其他文字。',
  'tex.neverClosed': '这个 {opening} 没有闭合。请补上 {closing}。',
  'tex.statedRows': '这里写的是 {stated} 行，而表有 {found} 行。请改正其中一处。',
  'tex.statedColumns': '这里写的是 {stated} 列，而表有 {found} 列。请改正其中一处。',
  'tex.needsBraces': '{command} 的各行需要写在花括号中。',
  'tex.arithmetic': '这个矩阵带有系数或指数，但它不会被计算。请直接写出各个元素。',
  'tex.macroInLabel': '宏 {macro} 不会被展开，因此会出现在标签中。请去掉它，直接写出标签。',
  'html.secondTable':
    '第二张表可能是另一个博弈，也可能是第二位参与者的收益。请只保留一张表，或为两张表各加一个写有参与者名字的 <caption>。',
  'html.outsideCells': '“{text}”在表中，却不在任何单元格里。请把它移到单元格中，或删除它。',
  'html.unreadable': '无法读取单元格中的这个 <{tag}>。请把单元格的内容写成纯文本，并闭合每个标签。',
  'html.tooDeep': '标签的嵌套超过了 {limit} 层的上限。',
};
