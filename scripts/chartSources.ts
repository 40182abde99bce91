import { readFileSync } from 'node:fs';
import type { Node, SourceFile } from 'typescript';
import type { Plugin } from 'vite';
import type { CodeExcerpt, CodeToken } from '../src/lib/features/visualizer/model.ts';

type Compiler = typeof import('typescript');

const ID = 'virtual:chart-sources';
const SETUP_FILE = 'src/lib/game/setup.ts';
/** The setup file has only a placeholder for the opponent actor. This file has the real one. */
const COMPUTER_FILE = 'src/lib/game/computer.ts';

function tokenize(ts: Compiler, code: string): CodeToken[] {
  const { spans } = ts
    .createClassifier()
    .getEncodedLexicalClassifications(code, ts.EndOfLineState.None, true);
  const tokens: CodeToken[] = [];
  let end = 0;
  // Each span is three numbers: its start, its length and its kind.
  for (let index = 0; index < spans.length; index += 3) {
    const start = end;
    end = spans[index] + spans[index + 1];
    tokens.push({ text: code.slice(start, end), kind: ts.ClassificationType[spans[index + 2]] });
  }
  return tokens;
}

/** Returns a node's code and its leading comment, unindented. */
function createExcerpt(ts: Compiler, node: Node): CodeExcerpt {
  const file = node.getSourceFile();
  const { line, character } = file.getLineAndCharacterOfPosition(node.getStart());
  const lines = node.getFullText().trim().split(/\r?\n/);
  const code = lines.map((text, index) => (index ? text.slice(character) : text)).join('\n');
  return { location: `${file.fileName}:${line + 1}`, tokens: tokenize(ts, code) };
}

function collectExcerpts(ts: Compiler): Record<string, CodeExcerpt> {
  const parse = (path: string): SourceFile =>
    ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
  const getName = (node: Node): string | undefined =>
    ts.getNameOfDeclaration(node as never)?.getText();
  const sources: Record<string, CodeExcerpt> = {};

  function collect(node: Node): void {
    const isImplementationMap = ['DELAYS', 'actors', 'guards', 'actions'].includes(
      getName(node.parent)!,
    );
    if (!isImplementationMap || !ts.isObjectLiteralExpression(node))
      return ts.forEachChild(node, collect);
    for (const entry of node.properties) sources[getName(entry)!] = createExcerpt(ts, entry);
  }

  parse(SETUP_FILE).forEachChild(collect);
  const computer = parse(COMPUTER_FILE).statements.find(
    (node) => getName(node) === 'createOpponent',
  )!;
  return { ...sources, opponent: createExcerpt(ts, computer) };
}

/** Provides the source code of each guard, action, delay and actor to the statechart page. */
export const chartSources = (): Plugin => ({
  name: 'chart-sources',
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  async load(id) {
    if (id !== `\0${ID}`) return;
    [SETUP_FILE, COMPUTER_FILE].forEach((path) => this.addWatchFile(path));
    const { default: ts } = await import('typescript');
    return `export default ${JSON.stringify(collectExcerpts(ts))}`;
  },
});
