/** Where Windows-1252 differs from Latin-1, from 0x80. Some releases of Node confuse the two. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Reads UTF-8, UTF-16, and what Western and Chinese spreadsheets save: Windows-1252 and GBK. */
export function decodeText(bytes: Uint8Array): string {
  const wide = utf16Encoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  return decodeStrictly(bytes, 'utf-8') ?? decodeLegacy(bytes);
}

function utf16Encoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte-order mark, the digits and separators leave a zero in every other byte.
  const start = bytes.subarray(0, 400);
  const [even, odd] = [0, 1].map((side) => start.filter((b, i) => !b && i % 2 === side).length);
  if (Math.abs(even! - odd!) * 5 <= start.length) return undefined;
  return odd! > even! ? 'utf-16le' : 'utf-16be';
}

function decodeLegacy(bytes: Uint8Array): string {
  const western = new TextDecoder('latin1')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252[control.charCodeAt(0) - 0x80]!);
  // Accented letters stand alone or within words; Chinese characters are pairs of high bytes.
  const accented = /(?<![^\0-\x7f])[^\0-\x7f](?![^\0-\x7f])|[a-z][^\0-\x7f]{2}[a-z]/.test(western);
  return (accented ? undefined : decodeStrictly(bytes, 'gbk')) ?? western;
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
