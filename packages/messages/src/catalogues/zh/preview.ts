import type { Translated } from '../../template.ts';
import type { preview as english } from '../en/preview.ts';

export const preview: Translated<typeof english> = {
  'preview.note': '注意',
  'preview.tip': '提示',
  'preview.caution': '警告',
  'preview.danger': '危险',
  'preview.solving': '正在求解博弈……',
  'preview.failed': 'Payoff Wiki 无法绘制此页面：{cause}。请编辑页面后重试。',
};
