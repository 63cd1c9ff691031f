import { button, create, type Child } from '../../interactive/dom.ts';

type Topic = 'load' | 'check' | 'storage' | 'changed' | 'result';

/** At most one notice on each topic. Screen readers hear each as it appears. */
export class Notices {
  readonly element: HTMLElement = create('div', {
    class: 'payoff-notices',
    role: 'status',
    tabindex: '-1',
  });
  readonly #shown = new Map<Topic, HTMLElement>();

  tell(topic: Topic, ...content: Child[]): void {
    this.#show(topic, create('div', { 'data-topic': topic }, content));
  }

  warn(topic: Topic, ...content: Child[]): void {
    this.#show(topic, create('div', { 'data-topic': topic, 'data-warning': true }, content));
  }

  closeButton(topic: Topic, title: string): HTMLElement {
    return button(title, () => this.clear(topic));
  }

  clear(topic: Topic): void {
    const notice = this.#shown.get(topic);
    // The focus would go with the notice's button, and a keyboard would start again at the top.
    if (notice?.contains(document.activeElement)) this.element.focus();
    notice?.remove();
    this.#shown.delete(topic);
  }

  #show(topic: Topic, notice: HTMLElement): void {
    if (this.#shown.get(topic)?.isEqualNode(notice)) return;
    this.clear(topic);
    this.#shown.set(topic, notice);
    this.element.append(notice);
  }
}
