import { fileAddress } from '../reading/addresses.ts';

/** The editor's files lie among the site's other published files, under this name. */
export const FOLDER = '_editor';
export const INDEX = 'wiki.bin';

/** Texts by their path in the content folder. They keep any byte-order mark. */
export type Texts = Readonly<Record<string, string>>;

export interface PublishedVersion {
  /** Its path in the content folder. */
  readonly name: string;
  readonly title: string;
  /** The folder of what it was translated from. Absent for the source. */
  readonly origin?: string | undefined;
  /** Changes when the file or its sync record does. */
  readonly digest: string;
  /** What a link to it may end in. */
  readonly anchors: readonly string[];
}

export interface PublishedArticle {
  readonly slug: string;
  readonly route: string;
  readonly source: string;
  /** The file that holds its `Texts`: each version, with its sync record. */
  readonly pack: string;
  readonly versions: Readonly<Record<string, PublishedVersion>>;
  /** The languages whose file is not published, such as a draft. The editor must not replace it. */
  readonly withheld: readonly string[];
}

/** All that the editor knows of the articles that it has not opened. */
export interface PublishedWiki {
  /** The content folder, from the root of the repository. Empty, or with a final slash. */
  readonly root: string;
  readonly editUrl?: string | undefined;
  readonly budget?: number | undefined;
  /** The files that every article is read with, such as the glossary. */
  readonly shared: Texts;
  /** The other files that articles link to, such as pictures. */
  readonly linked: readonly string[];
  /** In reading order. */
  readonly articles: readonly PublishedArticle[];
}

/** The files are gzipped JSON. They do not end in `.gz`, which some hosts unpack on the way. */
export async function fetchPacked<Data>(base: string, name: string): Promise<Data> {
  // Only the index keeps its name when its contents change.
  const cache = name === INDEX ? 'no-cache' : 'default';
  const response = await fetch(fileAddress(base, `${FOLDER}/${name}`), { cache });
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  const json = response.body!.pipeThrough(new DecompressionStream('gzip'));
  return (await new Response(json).json()) as Data;
}
