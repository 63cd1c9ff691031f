export interface Options {
  /** The content folder, from the project's root. The default is `content`. */
  readonly content?: string | undefined;
  /** The address at which the content folder is edited. */
  readonly editUrl?: string | undefined;
  /** Adds an editor at `/LANG/edit/`, and publishes the articles' Markdown for it. */
  readonly editor?: boolean | undefined;
  /** The most steps that the solver may take on one question. */
  readonly budget?: number | undefined;
  /**
   * Which side-by-side pages to build: for every two languages in both orders (`all`, the default),
   * for each translation beside its source (`source`), or none.
   */
  readonly sideBySide?: SideBySide | undefined;
  /** Headings in the sidebar, each over some articles. `sidebar.order` still gives their order. */
  readonly sidebarGroups?: readonly SidebarGroup[] | undefined;
}

export type SideBySide = 'all' | 'source' | false;

export interface SidebarGroup {
  /** As in their addresses: `dominance` for `en/dominance.md`. */
  readonly articles: readonly string[];
  readonly label: string;
  /** The label in other languages, by the name of their folder. */
  readonly translations?: Readonly<Record<string, string>> | undefined;
}
