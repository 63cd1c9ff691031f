import { encodePath, pageAddress } from '../reading/addresses.ts';

export const EDITOR = 'edit';
/** The home page's slug is empty, and an empty fragment is the list of articles. */
const HOME = 'index';

/** A paragraph, by a line of the file that is edited or of its source. */
export interface Spot {
  readonly line: number;
  readonly isInSource: boolean;
}

/** Such as `/es/edit/#dominance?source-line=12`. A slug holds no `?`. */
export function editorAddress(base: string, folder: string, slug: string, spot?: Spot): string {
  const query = spot ? `?${spot.isInSource ? 'source-line' : 'line'}=${spot.line}` : '';
  return `${pageAddress(base, folder, EDITOR)}#${encodePath(slug || HOME)}${query}`;
}
