const HAN = /[\u3400-\u9fff]/;
const WESTERN = /[!-~\u00c0-\u03ff₀-₉′−√≈≠]/;

/** Chinese sets a space where its own characters meet a Latin name or a number. */
export function needsSpace(before: string, after: string): boolean {
  const [left, right] = [before.at(-1) ?? '', after[0] ?? ''];
  return (HAN.test(left) && WESTERN.test(right)) || (WESTERN.test(left) && HAN.test(right));
}
