import { typesetter } from '@payoffwiki/remark-payoff/internal';
import { expect, test } from 'vitest';
import { compactFormula } from '../src/article/katex-markup.ts';
import { describeInBrowser } from './support/browser.ts';
import { raggedSite } from './support/built-sites.ts';

const FORMULAS = String.raw`3p + 10.5(1 - p) \ge v, \quad f(x) = -x
\max_p \min_q \sum_{i=1}^{n} p_i a_{ij}^{2^k} \le \frac{1 + \frac12}{\sqrt[3]{y + 7}}
\left\{ \begin{array}{l|r} 1 & -20 \\ \hline x_1 & \binom{n}{2} \\ 3 & 4 \end{array} \right| \bigg(
\begin{aligned} u &= \hat{x} + \vec{y} + \widehat{abc} \\ &\neq \overline{z}' \not\in S \end{aligned}
\underbrace{a + b}_{\text{fit, 收益}} \xrightarrow{p} \boxed{\color{red} 0.5} \cancel{x} \tag{2}
\mathbb{R} \mathbf{ab} \operatorname{sen} \theta \mathclap{ab} \phantom{x} {\Large A} \int_0^1 \pmod 2`;

/** Runs in the browser: the size of the formula, and where each of its characters is drawn. */
async function layoutOf(html: string): Promise<number[]> {
  const frame = document.querySelector('.sl-markdown-content')!;
  frame.innerHTML = html;
  // A font starts to load when the layout needs it.
  frame.getBoundingClientRect();
  await document.fonts.ready;
  const texts = document.createTreeWalker(
    frame.querySelector('.katex-html')!,
    NodeFilter.SHOW_TEXT,
  );
  const layout = [frame.getBoundingClientRect().height];
  while (texts.nextNode()) {
    for (let at = 0; at < texts.currentNode.textContent!.length; at++) {
      const character = new Range();
      character.setStart(texts.currentNode, at);
      character.setEnd(texts.currentNode, at + 1);
      const box = character.getBoundingClientRect();
      layout.push(box.x, box.y, box.height);
    }
  }
  return layout;
}

describeInBrowser('formulas in fewer bytes', raggedSite, (open) => {
  test('every character stands where KaTeX put it', async () => {
    const page = await open('/en/guide/markdown/');
    for (const tex of FORMULAS.split('\n')) {
      const html = typesetter()(tex, true);
      expect(html).not.toContain('katex-error');
      expect(compactFormula(html).length).toBeLessThan(html.length);
      const before = await page.evaluate(layoutOf, html);
      const after = await page.evaluate(layoutOf, compactFormula(html));
      expect(after, tex).toEqual(before.map((each) => expect.closeTo(each, 0)));
    }
  });
});
