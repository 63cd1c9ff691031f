import type { Translated } from '../../template.ts';
import type { files as english } from '../en/files.ts';

export const files: Translated<typeof english> = {
  'encoding.unknown':
    '«{label}» no es una codificación conocida. Use un nombre como utf-8, windows-1252, gbk o big5.',
  'encoding.guessed':
    'Este archivo no es Unicode, así que se leyó como {encoding}. Si las letras se ven mal, indique su codificación con --encoding o guárdelo como UTF-8.',
  'encoding.badBytes':
    'Algunos bytes de este archivo no son {encoding} y se leyeron como «�». Indique la codificación correcta con --encoding o vuelva a guardar el archivo como UTF-8.',
};
