// The package has no types of its own, and those in @types describe an older version.
declare module 'gettext-parser' {
  export interface Message {
    msgctxt?: string;
    msgid: string;
    msgstr: string[];
    comments?: Partial<Record<'extracted' | 'flag' | 'previous', string | undefined>>;
  }

  export interface Table {
    charset: string;
    headers: Record<string, string> | undefined;
    translations: Record<string, Record<string, Message>>;
  }

  export const po: {
    parse(text: string, options: { validation: boolean }): Table;
    compile(table: Table): Buffer;
  };
}
