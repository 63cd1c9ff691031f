import { button, create, type Child } from '../../interactive/dom.ts';

type Topic = 'load' | 'check' | 'storage' | 'changed' | 'result';

/** At most one notice on each topic. Screen readers hear each as it appears. */
export class Notices {
  readonly element: HTMLElement = create('div', { class: 'payoff-notices', role: 'status' });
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
    this.#shown.get(topic)?.remove();
    this.#shown.delete(topic);
  }

  #show(topic: Topic, notice: HTMLElement): void {
    if (this.#shown.get(topic)?.isEqualNode(notice)) return;
    this.clear(topic);
    this.#shown.set(topic, notice);
    this.element.append(notice);
  }
}
