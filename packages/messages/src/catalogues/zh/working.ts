import type { Translated } from '../../template.ts';
import type { working as english } from '../en/working.ts';

export const working: Translated<typeof english> = {
  'expect.notComment':
    '这看起来是 expect 注释，但 Markdown 把它当作正文，因此没有被检查。请以 <!-- 开头、以 --> 结尾，使用普通连字符，并写在同一段内。在表格中，请用 vs 代替竖线。',
};
