import { EditorView, lineNumbers } from '@codemirror/view';
import { create } from '../../interactive/dom.ts';
import { hasConflict, SOURCE_DRAFT, textOn } from '../drafts/source-draft.ts';
import type { Output } from '../jobs.ts';
import { asStored, asTyped } from '../patch.ts';
import type { Context, Desk } from './context.ts';
import { Field } from './field.ts';
import { FindingList } from './finding-list.ts';
import { HandOver, type Result } from './hand-over.ts';
import { Keeper } from './keeper.ts';
import { LiveCheck } from './live-check.ts';
import { PreviewFrame } from './preview-frame.ts';
import { toolbar } from './toolbar.ts';

/** A source's text beside its page. */
export function sourceDesk(context: Context): Desk {
  const { say, notices, background, article, texts } = context;
  const { name } = article.versions[article.source]!;
  const stored = texts[name]!;
  const base = asTyped(stored);
  const writing = context.writingOf(article.source);
  const element = create('div', { class: 'payoff-desk' });
  const summary = create('span', { role: 'status' });
  const keeper = new Keeper(context, SOURCE_DRAFT, load);
  const field = new Field({
    text: base,
    label: say('editor.text'),
    writing,
    extensions: [
      lineNumbers(),
      EditorView.updateListener.of(({ selectionSet, docChanged }) => {
        if (selectionSet && !docChanged) frame.reveal(field.lineAt());
      }),
    ],
    onChange() {
      const { text } = field;
      keeper.save(text === base ? undefined : { base, text });
      changed();
    },
  });
  const list = new FindingList(say, field, { hasLines: true });
  const frame = new PreviewFrame(say('editor.preview'), writing);
  const check = new LiveCheck(element, context, () => background.run('source', field.text), show);
  const handOver = new HandOver(context, result, () => keeper.discard());
  let errors = 0;

  function load(): void {
    const { draft } = keeper;
    field.text = draft ? textOn(base, draft) : base;
    if (draft && draft.base !== base) {
      const key = hasConflict(field.text) ? 'editor.changed.conflict' : 'editor.changed.source';
      notices.warn('changed', say(key), notices.closeButton('changed', say('editor.close')));
    } else notices.clear('changed');
    changed();
  }

  function changed(): void {
    errors = 0;
    handOver.list(field.text === base ? [] : [name]);
    check.schedule();
  }

  function show({ findings, html }: Output<'source'>): void {
    errors = findings.filter(({ severity }) => severity === 'error').length;
    summary.textContent =
      findings.length === 0
        ? say('editor.noFindings')
        : say('editor.findings', { errors, warnings: findings.length - errors });
    list.show(findings);
    frame.show(html);
    frame.reveal(field.lineAt());
  }

  /** It does not wait for the check, which a slow claim could hold up. */
  function result(): Promise<Result> {
    const { text } = field;
    const files = text === base ? [] : [{ name, before: stored, after: asStored(text, stored) }];
    const problem = hasConflict(text) ? 'editor.hasConflict' : errors > 0 && 'editor.hasErrors';
    return Promise.resolve({ files, caution: problem ? say(problem) : undefined });
  }

  element.append(
    toolbar(context, summary, handOver.patchButton()),
    create(
      'div',
      { class: 'payoff-source' },
      create('div', { class: 'payoff-source-text' }, field.element, list.element),
      frame.element,
    ),
    handOver.element,
  );
  // A draft that has been published would clash with the next change to its lines.
  if (keeper.draft && textOn(base, keeper.draft) === base) keeper.save(undefined);
  load();
  return {
    element,
    goTo(spot) {
      const start = spot && field.startOf(spot.line);
      if (start !== undefined) field.focus({ start, end: start });
    },
  };
}
