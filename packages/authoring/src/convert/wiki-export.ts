import { solvedOf } from '@payoffwiki/claims';
import { ContentError } from '@payoffwiki/messages';
import type { AnyExample } from '@payoffwiki/notation';
import { walk } from '@payoffwiki/remark-payoff/internal';
import { answerToTex } from '@payoffwiki/render';
import { plain, sceneOf } from '@payoffwiki/render/internal';
import { toWikitext, type Exported } from '@payoffwiki/wikitext';
import { readDocument, textbookOf, type Document, type Workspace } from '@payoffwiki/workspace';
import type { Nodes, Root, RootContent } from 'mdast';
import { applyEdits } from '../translate/edit/edits.ts';
import { pageOf } from '../translate/translation.ts';
import { linkedPages } from './wiki-links.ts';
import { macroExpander } from './wiki-macros.ts';
import { solvedGame } from './wiki-views.ts';

type Claim = Document['examination']['claims'][number];

/** An article, by its path, or one game. An article with an error is refused, since its answers would be lost. */
export async function exportWikitext(
  workspace: Workspace,
  subject: string | AnyExample,
  language?: string,
): Promise<Exported> {
  if (typeof subject !== 'string') {
    const solved = solvedOf(
      'tree' in subject ? { example: undefined, tree: subject } : { example: subject },
    )!;
    return toWikitext({ type: 'root', children: solvedGame(solved, language ?? 'en') });
  }
  const located = workspace.locate(subject);
  const document =
    located.file.language === ''
      ? readDocument(workspace.files, subject, { language, context: located.wiki.context })
      : pageOf(located);
  for (let each: Document | undefined = document; each; each = each.source) {
    const errors = each.issues.filter(({ severity }) => severity === 'error');
    if (errors.length > 0) throw new ContentError(errors);
  }
  const textbook = await textbookOf(document, located.wiki);
  const solved = solvedTree(document);
  textbook.draw();
  const tree = withoutMacros(solved, located.wiki.settings.value.macros);
  const exported = toWikitext(tree, { pageOf: linkedPages(located, document) });
  const title = document.frontMatter.title?.replace(/\s+/g, ' ').replace(/-(?=-)/g, '- ');
  return { ...exported, text: (title ? `<!-- ${title} -->\n` : '') + exported.text };
}

function solvedTree({ tree, examination, language }: Document): Root {
  const replacements = new Map<Nodes, RootContent[]>();
  for (const { node, solved } of examination.blocks) {
    replacements.set(node, solvedGame(solved!, language));
  }
  const claims = new Map<Claim['node'], Claim[]>();
  for (const claim of examination.claims)
    if (!claims.get(claim.node)?.push(claim)) claims.set(claim.node, [claim]);
  const exampleOf = ({ block }: Claim) => block!.solved!.example;
  for (const [node, own] of claims) {
    if (node.type === 'html') {
      const value = applyEdits(
        node.value,
        own.map(({ inNode }) => ({ ...inNode, text: '' })),
      );
      replacements.set(node, value.trim() === '' ? [] : [{ ...node, value }]);
    } else if (node.type === 'inlineCode') {
      const claim = own[0]!;
      const scene = sceneOf(exampleOf(claim), claim.block!.solved!.analysis, { language });
      const value = plain(scene.answer(claim.answer!));
      replacements.set(node, [{ type: 'text', value }]);
    } else {
      const answers = own.flatMap((claim) => {
        const before = node.value.slice(0, claim.inNode.start);
        const tex = answerToTex(claim.answer!, exampleOf(claim), { language, before }).slice(1, -1);
        return [claim.sign ?? [], { ...claim.inNode, text: `{${tex}}` }].flat();
      });
      replacements.set(node, [{ ...node, value: applyEdits(node.value, answers) }]);
    }
  }
  walk(tree, (parent) => {
    if ('children' in parent)
      (parent as Root).children = parent.children
        .flatMap((child) => replacements.get(child) ?? [child])
        .map(withoutMathFence);
  });
  return tree;
}

/** A formula that only defines macros is left out. */
function withoutMacros(tree: Root, macros: Readonly<Record<string, string>> | undefined): Root {
  const expand = macroExpander(macros);
  const isFormula = (node: Nodes) => node.type === 'math' || node.type === 'inlineMath';
  walk(tree, (node) => {
    if (isFormula(node)) node.value = expand(node.value).replace(/^\s+|(?<!\\)\s+$/g, '');
  });
  walk(tree, (parent) => {
    if ('children' in parent)
      (parent as Root).children = parent.children.filter((node) => !isFormula(node) || node.value);
  });
  return tree;
}

/** A `math` fence is a displayed formula. */
function withoutMathFence(node: RootContent): RootContent {
  return node.type === 'code' && node.lang === 'math' ? { ...node, type: 'math' } : node;
}
