import { create } from '../../interactive/dom.ts';
import type { Writing } from './context.ts';

/** Firefox does not take `'self'` for our origin in a frame that has no address. */
const POLICY = [
  "default-src 'none'",
  `style-src ${location.origin} 'unsafe-inline'`,
  `img-src ${location.origin} data:`,
  `font-src ${location.origin} data:`,
  "base-uri 'none'",
].join('; ');

const SHELL = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<body class="payoff-preview-page"><div class="sl-markdown-content"></div>`;

/**
 * Shows HTML that anyone may have written. The sandbox lets no script run, and the policy loads
 * nothing from another host. The frame keeps our origin only so that this page can write into it.
 */
export class PreviewFrame {
  readonly element: HTMLIFrameElement;
  #html = '';

  constructor(title: string, writing: Writing) {
    this.element = create('iframe', { title, sandbox: 'allow-same-origin', srcdoc: SHELL });
    this.element.addEventListener('load', () => {
      const frame = this.element.contentDocument!;
      Object.assign(frame.documentElement, writing);
      frame.title = title;
      const styles = document.querySelectorAll('link[rel=stylesheet], head style');
      frame.head.append(...[...styles].map((style) => frame.importNode(style, true)));
      this.#followTheme();
      this.show(this.#html);
    });
    new MutationObserver(() => this.#followTheme()).observe(document.documentElement, {
      attributeFilter: ['data-theme'],
    });
  }

  show(html: string): void {
    this.#html = html;
    const content = this.element.contentDocument?.querySelector('.sl-markdown-content');
    if (content) content.innerHTML = html;
  }

  /** Scrolls the frame, and not the page around it, to the block that holds a line of the text. */
  reveal(line: number): void {
    const frame = this.element.contentWindow;
    const blocks = frame?.document.querySelectorAll<HTMLElement>('[data-line]') ?? [];
    const block = [...blocks].findLast(({ dataset }) => Number(dataset['line']) <= line);
    const { top, bottom } = block?.getBoundingClientRect() ?? { top: -Infinity, bottom: 0 };
    if (!frame || (bottom > 0 && top < frame.innerHeight * 0.8)) return;
    frame.scrollTo({ top: Math.max(0, frame.scrollY + top - frame.innerHeight / 4) });
  }

  #followTheme(): void {
    const { theme = 'dark' } = document.documentElement.dataset;
    this.element.contentDocument?.documentElement.setAttribute('data-theme', theme);
  }
}
