import { pageAddress } from '../reading/addresses.ts';

/** The cards come in numbered files, so that one term does not fetch a glossary of thousands. */
export const CARDS_IN_A_FILE = 200;

export function termAddress(base: string, folder: string, id: string): string {
  return `${pageAddress(base, folder, 'glossary')}#${encodeURIComponent(id)}`;
}
