import { pathToFileURL } from 'node:url';
import { unified } from '@astrojs/markdown-remark';
import { toHtml } from 'hast-util-to-html';
import { VFile } from 'vfile';
import { expect, test } from 'vitest';
import { folderWith } from '../../../../test/support/command.ts';
import { pipelineFor } from '../../src/article/pipeline.ts';

test('a user’s plugins may be given by name, as Astro allows', async () => {
  const project = folderWith({
    'node_modules/remark-sign/package.json': '{ "type": "module", "exports": "./index.js" }',
    'node_modules/remark-sign/index.js':
      'export default (value) => (tree) => { tree.children[0].children.push({ type: "text", value }) }',
    'node_modules/rehype-quote/index.js':
      'module.exports = () => (tree) => { tree.children[0].tagName = "blockquote" }',
  });
  const processor = unified({
    remarkPlugins: [['remark-sign', 'Ada']],
    rehypePlugins: ['rehype-quote'],
  });
  const config = { markdown: { processor }, root: pathToFileURL(`${project}/`) };
  const tree = { type: 'root', children: [{ type: 'paragraph', children: [] }] };
  const html = await pipelineFor(config, { strings: {} })(tree, new VFile(), {});
  expect(toHtml(html)).toBe('<blockquote>Ada</blockquote>');
});
