import type { Translated } from '../../template.ts';
import type { blocks as english } from '../en/blocks.ts';

export const blocks: Translated<typeof english> = {
  'reading.moreNames': '{names}……',
  'reading.stopped': '出现 {count} 处错误后已停止读取。请先改正这些错误。',
  'reading.tooManyCells': '此博弈超出了 {limit} 个单元格的上限。',
  'reading.tooManyPlayers': '此博弈超出了 {limit} 个参与者的上限。',
  'block.noTable': '这里没有表格。请添加一个表格（例如“1 -1”和“-1 1”两行），或者添加一行“from”。',
  'block.idTwice': '前面已有代码块使用 id“{id}”。请为这个代码块换一个 id。',
  'from.missing': '“{step}”需要与“from”一起使用。请指明它作用于哪个代码块。',
  'from.stepWithTable':
    '“{step}”需要与“from”一起使用。请把它放到另一个代码块中，并让那个代码块取用这里的博弈。',
  'from.hasTable': '带有“from”的代码块不能有自己的表格。请删除这部分内容，或删除“from”这一行。',
  'from.faultyParent': '此代码块取用的那个代码块有错误。请先改正那里的错误。',
  'from.tooManyCells': '本页带有“from”的代码块合计超出了 {limit} 个单元格的上限。',
  'from.unknownId': '本页没有 id 为“{id}”的代码块。',
  'from.otherIds': '其他 id 有：{names}。',
  'from.noOtherIds': '本页没有其他 id。',
  'from.circle': '“from”形成了循环：{ids}。请给其中一个代码块写上表格。',
  'from.outOfBudget':
    '在 {budget} 步的步数上限内未能判定占优关系。请用 --budget 提高上限，或用“only”保留其他行动。',
  'from.lastMove': '“{move}”是 {player} 的最后一个行动。请保留它。',
  'from.undominated.weak':
    '“{move}”不是劣势行动：对 {player} 来说，没有其他行动总是至少和它一样好。',
  'from.undominated.strict': '“{move}”不是劣势行动：对 {player} 来说，没有其他行动总是比它更好。',
  'from.undominated.mixed':
    '“{move}”不是劣势行动：对 {player} 来说，其他行动的任何混合都不能总是比它更好。',
  'from.otherDominance': '在“dominance: {kind}”下它才是劣势行动。',
  'from.dropAnyway': '如果仍要去掉它，请在“only”中列出要保留的行动。',
  'from.moveInBothLanguages':
    '“{name}”在这里指一个行动，在原文中却指另一个。请修改其中一个的标签。',
  'from.moveOfTwoPlayers':
    '{first} 和 {second} 都有行动“{name}”。请写明参与者，例如“{first}: {name}”。',
  'transform.tooMany': '这超出了每行 {limit} 个变换的上限。',
  'transform.takesNothing': '“{name}”后面不能跟其他内容。请用逗号分隔各个变换。',
  'transform.needsNumber': '“{name}”后面需要一个数，例如“{name} 2”。',
  'transform.tooLong': '这会使某个收益超出 {limit} 位数字的上限。',
  'transform.twoPlayers': '只有两人博弈才能转置。',
  'labels.players': '{count} 个参与者',
  'labels.rows': '{count} 行',
  'labels.columns': '{count} 列',
  'labels.moves': '{count} 个行动',
  'labels.noPlayer': '没有名为“{name}”的参与者。',
  'labels.thePlayers': '现有的参与者是：{names}。',
  'labels.twoPlayers': '有两个参与者的标签都是“{name}”。请使用不同的标签。',
  'labels.noRow': '没有名为“{name}”的行。',
  'labels.theRows': '现有的行是：{names}。',
  'labels.twoRows': '有两行的标签都是“{name}”。请使用不同的标签。',
  'labels.noColumn': '没有名为“{name}”的列。',
  'labels.theColumns': '现有的列是：{names}。',
  'labels.twoColumns': '有两列的标签都是“{name}”。请使用不同的标签。',
  'labels.noMove': '没有名为“{name}”的行动。',
  'labels.theMoves': '现有的行动是：{names}。',
  'labels.twoMoves': '有两个行动的标签都是“{name}”。请使用不同的标签。',
  'labels.empty': '其中一个标签是空的。请补上它，或删除多余的分隔符。',
  'labels.countInGame': '这里给出了 {count} 个标签，但博弈有 {has}：{names}。',
  'labels.countInSource': '这里给出了 {count} 个标签，但原文有 {has}：{names}。',
  'labels.giveOneEach': '请一一对应地给出标签；含有逗号的标签要放在双引号中。',
  'labels.orderInGame': '这些是博弈已有的标签，只是顺序不同：原来的顺序是 {names}。',
  'labels.orderInSource': '这些是原文的标签，只是顺序不同：原文的顺序是 {names}。',
  'labels.keepOrder': '标签按位置对应，不会移动收益，所以请保持该顺序。',
  'labels.noKey': '其他标签都有键，而“{text}”没有。请把每一个都写成“旧标签 = 新标签”。',
  'labels.quoteEquals': '含有 = 的标签要放在双引号中。',
  'labels.keyTwice': '“{name}”被指定了两次标签。请只保留一个。',
  'labels.movesTwice': '“{name}”的行动被指定了两次标签。请只保留一行。',
  'observed.playsAlone':
    '“plays”表示“observed”所依据的对局数。请添加“observed”这一行，或删除本行。',
  'observed.playerCount':
    '这里给出了 {count} 个参与者的数据，但博弈有 {players} 个参与者。请用 | 分隔各参与者，例如“40, 60 | 45, 55”。',
  'observed.moveCount':
    '这里给出了 {count} 个数，但 {player} 有 {has}。请为每个行动给出次数或比例。',
  'observed.negative': '“{text}”是负数。请给出次数或比例。',
  'observed.badPlays': '“plays”的值是“{text}”。请给出一个大于 0 的整数，或为每个参与者各给一个。',
  'observed.allZero': '这些数全是 0。请给出实际观察到的次数或比例。',
  'observed.countSum': '这些次数之和为 {sum}，但“plays”是 {plays}。请改正其中之一，或删除“plays”。',
  'observed.shareSum': '这些比例之和为 {sum}%。请使它们之和为 100%，或给出整数次数。',
  'translated.faultySource': '此代码块在原文中有错误。请先改正原文。',
  'translated.unknownId': '原文中没有 id 为“{id}”的代码块，而此代码块也没有表格。',
  'translated.theIds': '原文中的 id 有：{names}。',
  'translated.noIds': '原文中没有任何 id。',
  'translated.unmatched':
    '原文有 {count} 个代码块，而此文件有 {here} 个，因此没有 id 的代码块无法按顺序对应。请在两个文件中给它相同的 id。',
  'translated.otherShape':
    '此博弈是 {here} 的，但原文中是 {there} 的。请重新复制，或删除表格，让代码块沿用原文的表格。',
  'translated.otherCell':
    '单元格（{moves}）在这里是 {here}，但在原文中是 {there}。请改正，或删除表格，让代码块沿用原文的表格。',
  'translated.otherSetting': '“{name}”与原文不同。删除这一行，代码块就会沿用原文的设置。',
  'reading.moreNotices': '除了这 {count} 条之外，从这里起还有更多警告。',
  'translated.doubtfulMatch':
    '此代码块没有 id，已被当作原文第 {number} 个代码块的译文。如果它对应的是“{id}”，请添加“id: {id}”；否则请在两个文件中给它相同的 id。',
};
