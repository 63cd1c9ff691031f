import type { Words } from '../interactive/words.ts';
import { storedText } from './progress/storage.ts';

/** Gives each exercise its start button. Every lesson loads this, and the solver only for one that is started. */
export function offerExercises(within: ParentNode = document): void {
  const { content } = document.querySelector<HTMLTemplateElement>('template#payoff-starters')!;
  const starters = [...content.querySelectorAll('button')];
  for (const exercise of within.querySelectorAll<HTMLElement>('[data-payoff-exercise]')) {
    const tasks = exercise.querySelector('.payoff-tasks');
    const { lang } = exercise.closest<HTMLElement>('[lang]')!;
    const model = starters.find((each) => each.lang === lang) ?? starters[0]!;
    const starter = document.importNode(model, true);
    starter.addEventListener('click', () => void start(exercise, starter, true));
    tasks?.after(starter);
    const key = exercise.dataset['progress'];
    if (key && storedText(key)) void start(exercise, starter, false);
  }
}

async function start(
  exercise: HTMLElement,
  starter: HTMLButtonElement,
  isPressed: boolean,
): Promise<void> {
  if (starter.ariaDisabled) return;
  starter.ariaDisabled = 'true';
  try {
    const [{ Exercise }, words] = await Promise.all([
      import('./exercise.ts'),
      fetch(starter.dataset['strings']!).then((response) => response.json() as Promise<Words>),
    ]);
    const hadFocus = starter === document.activeElement;
    const started = new Exercise(exercise, words);
    if (isPressed || hadFocus) started.begin();
    starter.remove();
  } catch {
    const notice = document.createElement('p');
    notice.role = 'alert';
    notice.textContent = starter.dataset['failure']!;
    starter.replaceWith(notice);
  }
}
