import type { Translated } from '../../template.ts';
import type { working as english } from '../en/working.ts';

export const working: Translated<typeof english> = {
  'expect.notComment':
    'Esto parece un comentario expect, pero Markdown lo lee como texto, así que nada lo comprueba. Empiécelo con <!-- y termínelo con -->, con guiones normales y en un solo párrafo. En una tabla, escriba vs en lugar de una barra.',
};
