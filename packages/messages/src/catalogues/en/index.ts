import type { Catalogue } from '../../template.ts';
import { authoring } from './authoring.ts';
import { blocks } from './blocks.ts';
import { claims } from './claims.ts';
import { command } from './command.ts';
import { common } from './common.ts';
import { dynamics } from './dynamics.ts';
import { editors } from './editors.ts';
import { efg } from './efg.ts';
import { everyday } from './everyday.ts';
import { files } from './files.ts';
import { handouts } from './handouts.ts';
import { letters } from './letters.ts';
import { markdown } from './markdown.ts';
import { math } from './math.ts';
import { observe } from './observe.ts';
import { preview } from './preview.ts';
import { prose } from './prose.ts';
import { site } from './site.ts';
import { tables } from './tables.ts';
import { textbook } from './textbook.ts';
import { translation } from './translation.ts';
import { trees } from './trees.ts';
import { treeClaims } from './tree-claims.ts';
import { wiki } from './wiki.ts';
import { wikitext } from './wikitext.ts';
import { working } from './working.ts';

/** The English templates define the keys, and the values that each one takes. */
export type Templates = typeof common &
  typeof tables &
  typeof blocks &
  typeof treeClaims &
  typeof trees &
  typeof editors &
  typeof efg &
  typeof files &
  typeof claims &
  typeof dynamics &
  typeof everyday &
  typeof handouts &
  typeof letters &
  typeof markdown &
  typeof math &
  typeof textbook &
  typeof translation &
  typeof preview &
  typeof prose &
  typeof wiki &
  typeof authoring &
  typeof wikitext &
  typeof command &
  typeof observe &
  typeof working &
  typeof site;

export const en: Catalogue = {
  locale: 'en-GB',
  comma: ', ',
  sentenceGap: ' ',
  areas: [
    common,
    tables,
    blocks,
    treeClaims,
    trees,
    editors,
    efg,
    files,
    claims,
    dynamics,
    everyday,
    handouts,
    letters,
    markdown,
    math,
    textbook,
    translation,
    preview,
    prose,
    wiki,
    authoring,
    wikitext,
    command,
    observe,
    site,
    working,
  ],
};
