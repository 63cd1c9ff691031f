interface ImportMeta {
  /** tsdown and Vite replace this call with an import of each file that matches. */
  glob<Export>(pattern: string, options: { eager: true; import: string }): Record<string, Export>;
}
