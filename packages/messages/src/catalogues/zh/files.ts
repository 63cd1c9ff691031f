import type { Translated } from '../../template.ts';
import type { files as english } from '../en/files.ts';

export const files: Translated<typeof english> = {
  'encoding.unknown':
    '“{label}”不是已知的编码。请使用 utf-8、windows-1252、gbk 或 big5 这样的名称。',
  'encoding.guessed':
    '此文件不是 Unicode 编码，因此按 {encoding} 读取。如果文字显示有误，请用 --encoding 指定编码，或将文件另存为 UTF-8。',
  'encoding.badBytes':
    '此文件中有些字节不是 {encoding} 编码，已被读作“�”。请用 --encoding 指定正确的编码，或将文件重新保存为 UTF-8。',
};
