import { plain } from '@payoffwiki/render/internal';

/** For places where nothing typesets TeX: `$s_1$` becomes s₁. */
export function plainTitle(text: string): string {
  return plain({ kind: 'label', text });
}
