import { word } from '@payoffwiki/messages';
import type MarkdownIt from 'markdown-it';
import * as vscode from 'vscode';
import { HANDOVER, type Job } from './job.ts';
import { Previews } from './previews.ts';

/** Connects our drawings to the built-in preview, which draws with markdown-it. */
export function previewPlugin(
  context: vscode.ExtensionContext,
): (markdown: MarkdownIt) => MarkdownIt {
  const previews = new Previews(
    new URL('preview-thread.js', import.meta.url),
    () => void vscode.commands.executeCommand('markdown.preview.refresh'),
  );
  const changed = ({ fsPath }: vscode.Uri): void => previews.changed(fsPath);
  const watcher = vscode.workspace.createFileSystemWatcher('**/*');
  context.subscriptions.push(
    previews,
    watcher,
    watcher.onDidChange(changed),
    watcher.onDidCreate(({ fsPath }) => previews.changed(fsPath, true)),
    watcher.onDidDelete(changed),
    vscode.workspace.onDidChangeTextDocument(({ document }) => changed(document.uri)),
  );

  return (markdown) => {
    const render = markdown.renderer.render.bind(markdown.renderer);
    markdown.renderer.render = (tokens, options, env?: { currentDocument?: vscode.Uri }) => {
      const job = jobFor(env?.currentDocument);
      if (!job) return render(tokens, options, env);
      const { html, notice } = previews.show(job);
      // A plugin may call `render` again for the inside of its code, which is not the page.
      const inside = { ...env, currentDocument: undefined };
      const page = html
        ?.split(HANDOVER)
        .map((part, at) =>
          at % 2 === 0 ? part : render(markdown.parse(part, {}), options, inside),
        )
        .join('');
      const words = notice && markdown.utils.escapeHtml(word(notice, vscode.env.language));
      const status = words ? `<p class="payoff-notice" role="status">${words}</p>` : '';
      return (page ?? render(tokens, options, env)) + status;
    };
    return markdown;
  };
}

function jobFor(uri: vscode.Uri | undefined): Job | undefined {
  const { textDocuments } = vscode.workspace;
  const document = textDocuments.find((each) => each.uri.toString() === uri?.toString());
  if (!document) return undefined;
  const unsaved = textDocuments.filter((each) => each.isDirty && each.uri.scheme === 'file');
  return {
    uri: document.uri.toString(),
    path: document.uri.scheme === 'file' ? document.uri.fsPath : undefined,
    text: document.getText(),
    unsaved: Object.fromEntries(unsaved.map((each) => [each.uri.fsPath, each.getText()])),
  };
}
