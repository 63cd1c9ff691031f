import type { Translated } from '../../template.ts';
import type { trees as english } from '../en/trees.ts';

export const trees: Translated<typeof english> = {
  'outline.noFirstMover': '“tree”后面没有名字。请写出谁先行动，例如“tree: Ann”或“tree: chance”。',
  'outline.noHead': '这些行像是一棵树的行动。如果是，请先用一行写明谁先行动，例如“tree: Ann”。',
  'outline.noArrow': '“{text}”缺少箭头。请先写行动，再写 ->，然后写下一个行动者或收益。',
  'outline.twoArrows': '这一行有第二个箭头。每个行动请单独写一行；含箭头的名字请加双引号。',
  'outline.noMove': '这个行动没有名字。请在箭头前写上名字。',
  'outline.noPayoff': '“{move}”后面缺少收益。请写在箭头之后。',
  'outline.payoffCount': '“{text}”有{count}个收益，但参与者是{names}。请按这个顺序为每人写一个。',
  'outline.notSingle':
    '“{text}”有多个收益，但其他叶节点都只有一个数。请在这里只写一个数，或在每个叶节点都为每位参与者写一个。',
  'outline.notLeaf':
    '“{text}”不是收益。请在这里写数；如果它是参与者，请把其行动缩进写在这一行下面。',
  'outline.noMover': '这一行下面有缩进的行，所以请在箭头后写出下一个行动者。',
  'outline.noMoves':
    '这里轮到{player}行动，但这一行下面没有缩进的行动。请补上行动，或把名字换成收益。',
  'outline.emptyTree': '这棵树没有行动。请在“tree”下面为每个行动缩进写一行，例如“左 -> 2, 1”。',
  'outline.uneven': '这一行的缩进与上面任何一行都对不齐。同一节点的各个行动请使用相同的缩进。',
  'outline.underPayoffs':
    '这一行缩进在收益“{text}”之下，而博弈到那里已经结束。请把它与同一节点的其他行动对齐，或把那些收益换成参与者的名字。',
  'outline.stray':
    '“{text}”不是这棵树的设置项、断言或行动。请把它移到“tree”下面、改成“title”，或者删除。',
  'outline.secondTree': '一个代码块只能有一棵树。请把这棵树放进单独的代码块。',
  'outline.tooDeep': '这棵树超过了{limit}层的上限。',
  'outline.tooLarge': '这棵树超过了{limit}个节点的上限。',
  'outline.shape':
    '这个节点不完整。每个行动都要通向一个节点，每个随机行动都要有概率，每个叶节点都要有每位参与者的收益。',

  'outline.idlePlayers':
    '每个叶节点有{payoffs}个收益，但行动的参与者是：{names}。请按收益的顺序列出所有参与者，例如“players: Ann, Bo”。',
  'outline.comment': '注释不能跟在行动后面。请把它单独写成一行。',
  'outline.notChance':
    '“{text}”不是概率。请写一个数，例如 1/2；或者声明其中的字母，例如“let: 0 < p < 1”。',
  'outline.noPlayers': '这棵树里只有随机行动。请列出参与者，例如“players: Ann, Bo”。',
  'outline.repeatedMove': '这个节点有两个名为“{move}”的行动。请分别命名，或检查缩进。',
  'outline.badSetName': '“{text}”不能作为信息集的名字。请在 @ 后写一个词，例如“@raised”。',
  'outline.chanceInSet': '随机节点没有信息集。请删除“{text}”。',
  'outline.setPlayers':
    '这里由{here}行动，但信息集 @{name} 的第一个节点由{there}行动。一个信息集只属于一位参与者，请给这个节点换个名字。',
  'outline.setMoves':
    '这里的行动是{here}，但信息集 @{name} 第一个节点的行动是{there}。参与者分不清两个节点时，两处的行动必须相同。',
  'outline.noChance': '这个随机行动没有概率。请在括号里写上概率，例如“{move} (1/2)”。',
  'outline.negativeChance': '“{move}”的概率是负数。请写 0 到 1 之间的数。',
  'outline.chanceTotal': '这些行动的概率之和是{total}，不是 1。请写出精确值，必要时用分数。',
  'outline.negativeAt': '概率{text}在{at}时是负数。请在“let”中缩小取值范围，例如“let: 0 < p < 1”。',
  'outline.mayBeNegative':
    '无法证明概率{text}在所有允许的取值下都不小于 0。请在“let”中缩小取值范围。',
  'outline.tooManyWithLetters':
    '含字母的树超过了{limit}个节点的上限，或其表格超过了同样多的单元格。请把字母换成数。',
  'outline.meantChance':
    '“{player}”的行动带有概率，而只有随机节点才有概率。请在这里写“chance”。如果括号是名字的一部分，请给名字加双引号。',

  'outline.tableSetting':
    '“{name}”只适用于表格，而这个博弈是一棵树。请删除它，或把它放进带有“from”和“transform: strategic-form”的代码块。',
  'outline.useMoves': '树没有行和列。请用“moves {player}: 旧名 = 新名”这样的行来命名行动。',
  'outline.tableView':
    '“{view}”是表格的视图，而这个博弈是一棵树。请从{views}中选择，或用带有“from”和“transform: strategic-form”的代码块生成表格。',
  'outline.treeView': '“{view}”是树的视图，而这个博弈是表格。请删除它，或把博弈写成树。',
  'outline.fromWithTree': '带有“from”的代码块不能有自己的树。请删除这棵树或“from”这一行。',
  'outline.formFirst':
    '这一步需要表格，而这个博弈是一棵树。请在它前面写上“transform: strategic-form”或“transform: reduced-form”。',
  'outline.formOfTable': '“{name}”用于把树变成表格，而这个博弈已经是表格。请删除它。',
  'outline.formOfOne':
    '表格需要两位参与者，而这棵树只有一位。请在“players”中再加一位，并写出其收益。',
  'outline.formTooLarge': '这棵树的策略式超过了{limit}个单元格的上限。请直接对树本身写断言。',
  'outline.otherKind':
    '这个代码块与原文的代码块一个是树，一个是表格。请在这里只保留名称，让代码块继承原文的博弈。',
  'outline.otherShape':
    '这棵树在此处的行动、参与者或信息集与原文不同。请重新复制，或删除这棵树，让代码块继承原文的树。',
  'outline.otherNumbers':
    '这里的数是{here}，而原文是{there}。请改正，或删除这棵树，让代码块继承原文的树。',
  'outline.twoLabels':
    '原文的行动“{name}”在上面是“{first}”，在这里却是“{second}”。请只用一个名称。',
  'outline.oneLabel': '“{name}”对应原文的两个行动：“{first}”和“{second}”。请分别命名。',
};
