import { align, segment, type Segment } from '@payoffwiki/translation';
import type { Root } from 'mdast';
import type { Line } from '../syntax/lines.ts';
import { proseOf } from './likeness.ts';

/** For each translated line, the index of the source line that it translates, if there is one. */
export function alignLines(
  source: readonly Line[],
  translation: readonly Line[],
): (number | undefined)[] {
  const owners: (number | undefined)[] = translation.map(() => undefined);
  for (const pair of align(segmentsOf(source), segmentsOf(translation))) {
    for (const { index } of pair.translation) owners[index] = pair.source[0]?.index;
  }
  return owners;
}

/** Each line as a paragraph of its words. The numbers inside its templates are clues too. */
function segmentsOf(lines: readonly Line[]): Segment[] {
  const children = lines.map(({ nodes, raw }): Root['children'][number] => {
    const prose = proseOf(nodes);
    const hidden =
      raw
        .replace(/<[^<>]*>/g, '')
        .match(/\d+/g)
        ?.filter((number) => !prose.includes(number)) ?? [];
    return {
      type: 'paragraph',
      children: [{ type: 'text', value: [prose.trim() || '.', ...hidden].join(' ') }],
    };
  });
  return segment({ type: 'root', children }, '');
}
