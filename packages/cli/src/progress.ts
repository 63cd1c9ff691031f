export interface Progress {
  readonly show: (text: string) => void;
  readonly clear: () => void;
}

const QUIET_START_MS = 500;
const REFRESH_MS = 100;
const LOG_EVERY_MS = 30_000;
const CLEAR_LINE = '\r\x1b[K';

/**
 * One line that rewrites itself on a terminal, once the work has proved slow. With `inLogs`, work
 * that takes minutes also writes a line now and then where there is no terminal.
 */
export function startProgress({ inLogs = false }: { inLogs?: boolean } = {}): Progress {
  const { isTTY } = process.stderr;
  let due = Date.now() + (isTTY ? QUIET_START_MS : LOG_EVERY_MS);
  let shown = false;
  return {
    show(text) {
      if (!(isTTY || inLogs) || Date.now() < due) return;
      due = Date.now() + (isTTY ? REFRESH_MS : LOG_EVERY_MS);
      shown = isTTY;
      process.stderr.write(isTTY ? CLEAR_LINE + text : `${text}\n`);
    },
    clear() {
      if (shown) process.stderr.write(CLEAR_LINE);
      shown = false;
    },
  };
}
