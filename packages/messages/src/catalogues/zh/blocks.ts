import type { Translated } from '../../template.ts';
import type { blocks as english } from '../en/blocks.ts';

export const blocks: Translated<typeof english> = {
  'reading.moreNames': '{names}……',
  'reading.stopped': '出现 {count} 处错误后已停止读取。请先改正这些错误。',
  'reading.tooManyCells': '此博弈超出了 {limit} 个单元格的上限。',
  'reading.tooManyPlayers': '此博弈超出了 {limit} 个参与者的上限。',
};
