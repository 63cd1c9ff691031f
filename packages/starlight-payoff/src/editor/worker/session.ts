import { Worksheet } from '@payoffwiki/authoring/internal';
import { CallError, ContentError, word, type FileIssue } from '@payoffwiki/messages';
import { recordPathOf } from '@payoffwiki/workspace';
import type { Finding, Input, Output, RowReport, Setup } from '../jobs.ts';
import { distantFinding, findingOf, inField } from './findings.ts';
import { nameOf, PartialWiki, pathOf } from './partial-wiki.ts';
import { previewOf } from './preview.ts';

/** A row shows these as its state. */
const SAID_BY_STATE = /^(?:sync\.stale|missingText\.(?:field|before|after)|untranslated\.unit)$/;

/** The work on one article in one language. */
export class Session {
  readonly #setup: Setup;
  readonly #wiki: PartialWiki;
  readonly #sourcePath: string;
  readonly #language: string;
  #worksheet: Worksheet | undefined;

  constructor(setup: Setup) {
    const { article, locale } = setup;
    this.#setup = setup;
    this.#wiki = new PartialWiki(setup);
    this.#sourcePath = pathOf(article.versions[article.source]!.name);
    this.#language = locale.messageLanguage;
  }

  async source(text: string): Promise<Output<'source'>> {
    const path = this.#sourcePath;
    const checked = await this.#wiki.check(path, new Map([[path, text]]));
    const { page, issues } = checked;
    const own = issues.filter(({ file }) => file === path);
    // An error that the change causes in a translation would stop the build too.
    const caused = issues.filter(({ file, severity }) => file !== path && severity === 'error');
    const findings = [
      ...own.map((issue) => findingOf(issue, page, this.#language)),
      ...this.#distant(caused),
    ];
    return { findings, html: await previewOf(checked, this.#setup.locale) };
  }

  async rows(): Promise<Output<'rows'>> {
    try {
      return { rows: (await this.#openWorksheet()).rows, findings: [] };
    } catch (error) {
      if (error instanceof ContentError) return { rows: [], findings: this.#distant(error.issues) };
      throw this.#worded(error);
    }
  }

  async translation({
    answers,
    wantsPreview,
  }: Input<'translation'>): Promise<Output<'translation'>> {
    const worksheet = await this.#openWorksheet();
    const { path } = worksheet;
    const { edits, text, outcomes } = this.#fill(worksheet, answers);
    const recordPath = recordPathOf(path);
    const record = edits.find((edit) => edit.path === recordPath)?.after;
    const texts = new Map([
      [path, text],
      [recordPath, record],
    ]);
    const checked = await this.#wiki.check(path, texts);
    const { page } = checked;
    const left = new Set(
      checked.issues.filter(
        ({ file, message }) => file === path && !SAID_BY_STATE.test(message.key),
      ),
    );
    const rows = outcomes.map(({ range, state, refusal }, at): RowReport => {
      const row = worksheet.rows[at]!;
      const own = [...left].filter(
        ({ start }) => range && range.start <= start && start <= range.end,
      );
      for (const issue of own) left.delete(issue);
      const field = (answers.get(at) ?? row).values[0]!;
      const isOnScreen = !row.labels && !refusal && field.trim() !== '';
      // A blank row stands for a copy of the source, whose style is not the translator's concern.
      const shown = own.filter(
        ({ severity }) => severity === 'error' || state !== 'missing' || isOnScreen,
      );
      const findings = shown.map((issue) => {
        const finding = findingOf(issue, page, this.#language);
        if (isOnScreen) return inField(finding, page.text, range!, field);
        return { ...finding, range: undefined, fixes: [] };
      });
      return { state, refusal, findings };
    });
    return {
      rows,
      findings: this.#distant([...left]),
      files: edits.map(({ path, before, after }) => ({
        name: nameOf(path),
        before,
        after: after!,
      })),
      html: wantsPreview ? await previewOf(checked, this.#setup.locale) : undefined,
    };
  }

  async #openWorksheet(): Promise<Worksheet> {
    if (!this.#worksheet) {
      // Checking fetches the articles that this one takes games from.
      await this.#wiki.check(this.#sourcePath, new Map());
      const { folder } = this.#setup.locale;
      this.#worksheet = new Worksheet(this.#wiki.published, this.#sourcePath, folder);
    }
    return this.#worksheet;
  }

  #fill(worksheet: Worksheet, answers: Input<'translation'>['answers']) {
    try {
      return worksheet.fill(answers);
    } catch (error) {
      throw this.#worded(error);
    }
  }

  #distant(issues: readonly FileIssue[]): Finding[] {
    return issues.map((issue) => distantFinding(issue, this.#language));
  }

  #worded(error: unknown): unknown {
    if (error instanceof CallError) return new Error(word(error.reason, this.#language));
    if (!(error instanceof ContentError)) return error;
    return new Error(word(error.issues[0]!.message, this.#language));
  }
}
