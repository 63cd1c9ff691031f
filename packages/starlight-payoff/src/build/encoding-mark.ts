import { isAscii, isUtf8 } from 'node:buffer';

const BYTE_ORDER_MARK = Buffer.from('\ufeff');

/** Other files, such as Gambit's, are read by programs that a mark could upset. */
export function isTextForReaders(name: string): boolean {
  return /\.(?:md|mdx|markdown|txt|payoff)$/i.test(name);
}

/**
 * Many hosts name no encoding for a text file, and a browser then guesses Windows-1252. It believes
 * a byte order mark whatever the host says.
 */
export function withEncodingMark(bytes: Buffer): Buffer {
  const hasMark = bytes.subarray(0, BYTE_ORDER_MARK.length).equals(BYTE_ORDER_MARK);
  const needsMark = !hasMark && !isAscii(bytes) && isUtf8(bytes);
  return needsMark ? Buffer.concat([BYTE_ORDER_MARK, bytes]) : bytes;
}
