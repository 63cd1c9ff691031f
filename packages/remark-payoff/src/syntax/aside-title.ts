import type { ContainerDirective } from 'mdast-util-directive';
import type { Handle, Options } from 'mdast-util-to-markdown';
import type { Code, Construct, Effects, State } from 'micromark-util-types';

declare module 'mdast' {
  interface ParagraphData {
    /** It is a directive's label, and was typed with no brackets. */
    isBareTitle?: boolean;
  }
}

const isSpace = (code: Code): boolean => code === 32 || code === -1 || code === -2;
const endsLine = (code: Code): boolean => code === null || code < -2;

/** The opening of an aside, up to a title that stands in no brackets. */
const BEFORE_TITLE = /^:{3,}[\p{L}\p{N}_-]+ +$/u;
const BRACKETS = [91, 123];

/**
 * Reads `:::tip Title` as `:::tip[Title]`, as Docusaurus and VitePress do. It gives `container`
 * every character but those of the title, and makes the title's tokens itself.
 */
export function withBareTitle(container: Construct): Construct {
  return {
    ...container,
    tokenize(effects, ok, nok) {
      let opening = '';
      let isDecided = false;
      const deciding =
        (verdict: State): State =>
        (code) => {
          isDecided = true;
          return verdict(code);
        };
      const watching =
        (state: State): State =>
        (code) => {
          if (endsLine(code)) return state(code);
          const isTitle =
            !isSpace(code) &&
            !BRACKETS.includes(code!) &&
            opening.endsWith(' ') &&
            BEFORE_TITLE.test(opening);
          if (isTitle) return title(effects, state)(code);
          opening += isSpace(code) ? ' ' : String.fromCharCode(code!);
          const next = state(code);
          const isPastName = BRACKETS.includes(code!);
          return isDecided || isPastName ? next : watching(next!);
        };
      return watching(container.tokenize.call(this, effects, deciding(ok), deciding(nok)));
    },
  };
}

function title(effects: Effects, after: State): State {
  const inside: State = (code) => {
    if (!endsLine(code)) {
      effects.consume(code);
      return inside;
    }
    effects.exit('chunkText');
    effects.exit('directiveContainerLabelString');
    effects.exit('directiveContainerLabel');
    return after(code);
  };
  return (code) => {
    effects.enter('directiveContainerLabel');
    effects.enter('directiveContainerLabelString');
    effects.enter('chunkText', { contentType: 'text' });
    return inside(code);
  };
}

/** Makes `directives` write a title with no brackets if it was typed so. */
export function keepingBareTitle(directives: Options): Options {
  const write = directives.handlers!.containerDirective!;
  const containerDirective: Handle = (node: ContainerDirective, parent, state, info) => {
    const [label, ...children] = node.children;
    const isBare = label?.type === 'paragraph' && label.data?.isBareTitle;
    const title = isBare && state.containerPhrasing(label, { ...info, before: ' ', after: '\n' });
    // Another plugin may have added what only the form with brackets can hold.
    if (!title || /^[[{]|\n/.test(title) || Object.keys(node.attributes ?? {}).length > 0)
      return write(node, parent, state, info);
    return write({ ...node, children }, parent, state, info).replace('\n', () => ` ${title}\n`);
  };
  return { ...directives, handlers: { ...directives.handlers, containerDirective } };
}
