import type { Language } from '../../reading/site.ts';
import { fill, type SiteKey } from '../../reading/strings.ts';
import type { Spot } from '../address.ts';
import type { Locale, Setup } from '../jobs.ts';
import type { Background } from './background.ts';
import type { Notices } from './notices.ts';

/** What the build writes into the page. */
export interface PageData {
  readonly locale: Locale;
  readonly strings: Partial<Record<SiteKey, string>>;
  readonly languages: readonly Pick<Language, 'folder' | 'tag' | 'dir' | 'label'>[];
  /** The address of the worker's script. */
  readonly worker: string;
}

export type Say = (key: SiteKey, values?: Parameters<typeof fill>[1]) => string;

export interface Writing {
  readonly lang: string;
  readonly dir: string;
}

/** What the parts of the editor share, once an article is open. */
export interface Context extends Setup {
  readonly say: Say;
  readonly notices: Notices;
  readonly background: Background;
  /** The attributes for text in the language of a folder. */
  writingOf(folder: string): Writing;
}

/** The editor of one article. */
export interface Desk {
  readonly element: HTMLElement;
  /** Call it once the element is in the page. */
  goTo(spot: Spot | undefined): void;
}

export function speaker({ strings }: PageData): Say {
  return (key, values = {}) => fill(strings[key]!, values);
}
