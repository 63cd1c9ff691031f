import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const NAME = 'payoff-icons.svg';
/** An icon as Starlight writes it: its opening tag, and its paths. */
const ICON =
  /(<svg(?=[^>]* viewBox="0 0 24 24")(?=[^>]* fill="currentColor")[^>]*>)((?:<path(?: (?:d|fill-rule|clip-rule)="[^"<&]*")+(?:\/>|><\/path>))+)<\/svg>/g;

/** Starlight writes each icon's outline into every page. This keeps one copy for the whole site. */
export class IconFile {
  readonly #address: string;
  /** By the icon's paths. An id comes from them, so a cached file never shows the wrong icon. */
  readonly #ids = new Map<string, string>();

  constructor(base: string) {
    this.#address = `${base}/${NAME}`;
  }

  /** The HTML with references in place of its icons' outlines. */
  takeFrom(html: string): string {
    return html.replace(
      ICON,
      (_, tag: string, paths: string) =>
        `${tag}<use xlink:href="${this.#address}#${this.#idOf(paths)}"/></svg>`,
    );
  }

  writeTo(folder: string): void {
    const icons = [...this.#ids].map(([paths, id]) => `<g id="${id}">${paths}</g>\n`);
    const svg = `<svg xmlns="http://www.w3.org/2000/svg"><defs>\n${icons.join('')}</defs></svg>\n`;
    writeFileSync(join(folder, NAME), svg);
  }

  #idOf(paths: string): string {
    if (!this.#ids.has(paths)) {
      this.#ids.set(paths, `i${createHash('sha256').update(paths).digest('hex').slice(0, 8)}`);
    }
    return this.#ids.get(paths)!;
  }
}
