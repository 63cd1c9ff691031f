// The peer of `payoff lsp`: a server that lints the open file alone, with remark's recommended rules.
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import remarkParse from 'remark-parse';
import recommended from 'remark-preset-lint-recommended';
import { unified } from 'unified';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { createConnection, Range, TextDocuments } from 'vscode-languageserver/node';

const processor = unified()
  .use([remarkParse, remarkFrontmatter, remarkGfm, remarkMath])
  .use(recommended)
  .freeze();
const connection = createConnection(process.stdin, process.stdout);
const documents = new TextDocuments(TextDocument);

documents.onDidChangeContent(({ document }) => {
  const [{ uri, version }, text] = [document, document.getText()];
  processor.run(processor.parse(text), text, (_error, _tree, file) => {
    const diagnostics = file!.messages.map(({ line = 1, reason }) => {
      return { range: Range.create(line - 1, 0, line, 0), message: reason };
    });
    void connection.sendDiagnostics({ uri, version, diagnostics });
  });
});
documents.listen(connection);
connection.listen();
