const NEEDS_QUOTES =
  /[,;|()[\]{}，；、｜（）［］｛｝【】∣│"“”「«＂→]|->|\\mid|[\\＼]$|(?<![a-z])(?:vs|given|then)(?![a-z])|^none$|^\s|\s$|^$/i;

export function writeName(name: string): string {
  if (!NEEDS_QUOTES.test(name)) return name;
  return `"${name.replace(/["”＂]|\\(?=["”＂\\]|$)/g, '\\$&')}"`;
}
