import {
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
  type Event,
} from 'js-yaml';
import type { YamlNode } from './node.ts';

/** The top node of one document that follows the YAML standard to the letter. Otherwise nothing. */
export function parseStrictly(text: string): YamlNode | undefined {
  const documents: YamlNode[] = [];
  const open: YamlNode[][] = [];
  let offset = 0;
  for (const event of eventsOf(text)) {
    if (event.type === EVENT_ID.DOCUMENT) open.push(documents);
    else if (event.type === EVENT_ID.POP) open.pop();
    else {
      const node = nodeOf(event, text, offset);
      offset = node.start;
      open.at(-1)!.push(node);
      if (node.kind === 'list' || node.kind === 'map') open.push(node.children);
    }
  }
  return documents.length === 1 ? documents[0] : undefined;
}

function eventsOf(text: string): Event[] {
  try {
    return parseEvents(text, {});
  } catch (error) {
    if (error instanceof YAMLException) return [];
    throw error;
  }
}

type NodeEvent = Extract<Event, { anchorStart: number }>;

/** An empty scalar has no place of its own, and takes `offset`, that of the node before it. */
function nodeOf(event: NodeEvent, source: string, offset: number): YamlNode {
  const node = (kind: YamlNode['kind'], start: number, end: number, text = ''): YamlNode => {
    return { kind, start, end, text, children: [] };
  };
  if (event.type === EVENT_ID.ALIAS) return node('alias', event.anchorStart - 1, event.anchorEnd);
  if (event.type !== EVENT_ID.SCALAR)
    return node(event.type === EVENT_ID.MAPPING ? 'map' : 'list', event.start, event.start + 1);
  if (event.valueStart < 0) return node('text', offset, offset);
  const { style, valueStart, valueEnd } = event;
  const quote =
    style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED ? 1 : 0;
  return node('text', valueStart - quote, valueEnd + quote, getScalarValue(source, event));
}
