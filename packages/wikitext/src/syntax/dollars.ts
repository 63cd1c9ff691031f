import { labelFormulas } from '@payoffwiki/notation/internal';

/** Cuts text at its `$…$` formulas. The parts at odd indices are formulas, without their signs. */
export function splitAtFormulas(text: string): string[] {
  const parts: string[] = [];
  let done = 0;
  for (const { tex, start, end } of labelFormulas(text)) {
    parts.push(text.slice(done, start), tex);
    done = end;
  }
  return [...parts, text.slice(done)];
}
