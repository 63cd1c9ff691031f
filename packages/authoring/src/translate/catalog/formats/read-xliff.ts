import { IssueError, Lines, type Message, type Range } from '@payoffwiki/messages';
import { LIMITS } from '@payoffwiki/notation/internal';
import { SaxesParser } from 'saxes';
import { badCatalog, type Catalog, type Unit } from './catalog.ts';
import { XLIFF_NAMESPACE } from './write-xliff.ts';

/** Its range is that of its opening tag. */
interface Element extends Range {
  /** Empty for an element of another namespace. */
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: (Element | string)[];
}

export function readXliff(text: string): Catalog {
  const top = parseXml(text);
  const [root] = childrenOf(top, 'xliff');
  if (!root) throw badCatalog({ key: 'catalogFile.notXliff2' }, top);
  const [file, second] = childrenOf(root, 'file');
  if (!file || second) throw badCatalog({ key: 'catalogFile.notOneFile' }, second ?? root);
  const [skeleton] = childrenOf(file, 'skeleton');
  return {
    name: file.attributes.get('original') ?? '',
    sourceLanguage: root.attributes.get('srcLang'),
    language: root.attributes.get('trgLang'),
    skeleton: skeleton && textOf(skeleton).replace(/\s/g, ''),
    units: unitsIn(file),
  };
}

function unitsIn(parent: Element): Unit[] {
  return childrenOf(parent, 'unit', 'group').flatMap((child) =>
    child.name === 'unit' ? unitOf(child) : unitsIn(child),
  );
}

/** A tool may have cut the unit into sentences, and translated only some. */
function unitOf(unit: Element): Unit {
  const parts = childrenOf(unit, 'segment', 'ignorable').map((part, at) => {
    const [target] = childrenOf(part, 'target');
    return {
      isSegment: part.name === 'segment',
      source: childrenOf(part, 'source').map(textOf).join(''),
      target: target ? textOf(target) : '',
      order: Number(target?.attributes.get('order') ?? at + 1),
      // Poedit's "Needs work" is a translated segment with the sub-state poedit:fuzzy.
      inDoubt:
        part.attributes.get('state') === 'initial' ||
        /fuzzy|needs/i.test(part.attributes.get('subState') ?? ''),
    };
  });
  const segments = parts.filter(({ isSegment }) => isSegment);
  const translated = segments.some(({ target }) => target !== '');
  const targets = parts
    .toSorted((a, b) => a.order - b.order)
    .map((one) => one.target || one.source);
  return {
    id: unit.attributes.get('id') ?? '',
    source: parts.map(({ source }) => source).join(''),
    target: translated ? targets.join('') : '',
    fuzzy: translated && segments.some(({ inDoubt, target }) => inDoubt || target === ''),
  };
}

function textOf(element: Element): string {
  const { name, attributes, children } = element;
  if (name === 'cp') {
    const code = Number.parseInt(attributes.get('hex') ?? '', 16);
    if (code >= 0 && code <= 0x10ffff) return String.fromCodePoint(code);
    throw badCatalog({ key: 'catalogFile.badCodePoint' }, element);
  }
  if (name === 'ph' || name === 'sc' || name === 'ec') {
    throw badCatalog({ key: 'catalogFile.placeholder', values: { name } }, element);
  }
  return children.map((child) => (typeof child === 'string' ? child : textOf(child))).join('');
}

function childrenOf({ children }: Element, ...names: string[]): Element[] {
  return children.filter(
    (child): child is Element => typeof child !== 'string' && names.includes(child.name),
  );
}

/** The parser expands no entities but XML's own, so a file can neither swell nor read another. */
function parseXml(text: string): Element {
  const parser = new SaxesParser({ xmlns: true });
  const lines = new Lines(text);
  const open: Element[] = [{ name: '', attributes: new Map(), children: [], ...lines.rangeOf(1) }];
  parser.on('opentag', ({ uri, local, attributes }) => {
    const range = { start: text.lastIndexOf('<', parser.position - 1), end: parser.position };
    if (open.length > LIMITS.depth) {
      const message: Message = { key: 'catalogFile.tooDeep', values: { limit: LIMITS.depth } };
      throw new IssueError({ rule: 'too-large', message, ...range });
    }
    const element: Element = {
      name: uri === XLIFF_NAMESPACE ? local : '',
      attributes: new Map(Object.values(attributes).map(({ name, value }) => [name, value])),
      children: [],
      ...range,
    };
    open.at(-1)!.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', (value) => open.at(-1)!.children.push(value));
  parser.on('cdata', (value) => open.at(-1)!.children.push(value));
  parser.on('error', ({ message }) => {
    const cause = message.replace(/^\d+:\d+: /, '').slice(0, 300);
    throw badCatalog({ key: 'catalogFile.notXml', values: { cause } }, lines.rangeOf(parser.line));
  });
  parser.write(text).close();
  return open[0]!;
}
