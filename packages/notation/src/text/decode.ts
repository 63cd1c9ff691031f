import { CallError, excerpt, type Issue, type Message } from '@payoffwiki/messages';
import { nameOfKind } from '../file-kind.ts';

interface DecodedText {
  readonly text: string;
  readonly notices: readonly Issue[];
  /** A sentence that says what the file is, if it is a workbook, a PDF, XML or the like. */
  readonly kind: Message | undefined;
}

/**
 * For files that other programs save. A byte-order mark decides the encoding, then the label
 * `encoding`, then a guess. It throws a `CallError` for an unknown label.
 */
export async function decodeText(bytes: Uint8Array, encoding?: string): Promise<DecodedText> {
  const { text, notices } = await decode(bytes, encoding);
  return { text, notices, kind: nameOfKind(text) };
}

async function decode(bytes: Uint8Array, encoding: string | undefined) {
  const utf8 = encoding === undefined ? asUtf8(bytes) : undefined;
  if (utf8 !== undefined) return { text: utf8, notices: [] };
  const { getBOMEncoding, labelToName, legacyHookDecode } =
    await import('@exodus/bytes/encoding-browser.js');
  if (encoding !== undefined && !labelToName(encoding)) {
    throw new CallError({ key: 'encoding.unknown', values: { label: excerpt(encoding) } });
  }
  const stated = getBOMEncoding(bytes) ?? encoding;
  const label = stated ?? (await guessEncoding(bytes));
  // The reader of a binary file says what kind of file it is, so that needs no notice.
  if (label === undefined) return { text: legacyHookDecode(bytes, 'windows-1252'), notices: [] };
  const text = legacyHookDecode(bytes, label);
  const values = { encoding: labelToName(label)! };
  const notices =
    stated || label.startsWith('utf')
      ? noticeAt(text, /\ufffd/, { key: 'encoding.badBytes', values })
      : noticeAt(text, /\P{ASCII}+/u, { key: 'encoding.guessed', values });
  return { text, notices };
}

/** Undefined for any other encoding. UTF-16 can pass for UTF-8, but it is full of zero bytes. */
function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return text.includes('\0') ? undefined : text;
  } catch {
    return undefined;
  }
}

/** With Big5 or Windows-1251 among these, short Spanish files such as ",Águila,Sol" are misread. */
const GUESSED = ['windows-1252', 'gb18030', 'utf-16le', 'utf-16be'];

/** The detector gives a near tie to Chinese, as it does for the two letters in "Cañón". */
const NEAR_TIE = 0.8;

async function guessEncoding(bytes: Uint8Array): Promise<string | undefined> {
  const { detectAll } = await import('jschardet');
  const guesses = detectAll(bytes, { detectEncodings: GUESSED, minimumThreshold: 0 });
  const likely = guesses.filter(
    ({ confidence }) => confidence >= NEAR_TIE * guesses[0]!.confidence,
  );
  const { encoding } = likely.find((guess) => guess.encoding === 'Windows-1252') ?? guesses[0]!;
  // The detector writes "utf-16-le" for the web's "utf-16le".
  return encoding?.toLowerCase().replace('utf-16-', 'utf-16');
}

function noticeAt(text: string, pattern: RegExp, message: Message): Issue[] {
  const found = pattern.exec(text);
  if (!found) return [];
  const [start, end] = [found.index, found.index + found[0].length];
  return [{ rule: 'doubtful-reading', message, start, end }];
}
