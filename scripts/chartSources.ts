import { readFileSync } from 'node:fs';
import type { Node, SourceFile } from 'typescript';
import type { Plugin } from 'vite';
import type { Source, Token } from '../src/lib/features/visualizer/source.ts';

type Compiler = typeof import('typescript');

const ID = 'virtual:chart-sources';
const VOCABULARY = 'src/lib/game/setup.ts';
/** The vocabulary only holds a place for the opponent. This is the one that plays. */
const COMPUTER = 'src/lib/game/computer.ts';

function tokensOf(ts: Compiler, code: string): Token[] {
  const { spans } = ts
    .createClassifier()
    .getEncodedLexicalClassifications(code, ts.EndOfLineState.None, true);
  const tokens: Token[] = [];
  let end = 0;
  // Each span is three numbers: its start, its length and its kind.
  for (let at = 0; at < spans.length; at += 3) {
    const start = end;
    end = spans[at] + spans[at + 1];
    tokens.push({ text: code.slice(start, end), kind: ts.ClassificationType[spans[at + 2]] });
  }
  return tokens;
}

/** With its comment, and without the indent of its place in the file. */
function sourceOf(ts: Compiler, node: Node): Source {
  const file = node.getSourceFile();
  const { line, character } = file.getLineAndCharacterOfPosition(node.getStart());
  const lines = node.getFullText().trim().split(/\r?\n/);
  const code = lines.map((text, index) => (index ? text.slice(character) : text)).join('\n');
  return { place: `${file.fileName}:${line + 1}`, tokens: tokensOf(ts, code) };
}

function chartSourcesBy(ts: Compiler): Record<string, Source> {
  const parse = (path: string): SourceFile =>
    ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
  const nameOf = (node: Node): string | undefined =>
    ts.getNameOfDeclaration(node as never)?.getText();
  const sources: Record<string, Source> = {};

  function collect(node: Node): void {
    const isList = ['DELAYS', 'actors', 'guards', 'actions'].includes(nameOf(node.parent)!);
    if (!isList || !ts.isObjectLiteralExpression(node)) return ts.forEachChild(node, collect);
    for (const entry of node.properties) sources[nameOf(entry)!] = sourceOf(ts, entry);
  }

  parse(VOCABULARY).forEachChild(collect);
  const computer = parse(COMPUTER).statements.find((node) => nameOf(node) === 'computerLogic')!;
  return { ...sources, opponent: sourceOf(ts, computer) };
}

/** The code of each guard, action, delay and actor by its name, for the statechart page. */
export const chartSources = (): Plugin => ({
  name: 'chart-sources',
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  async load(id) {
    if (id !== `\0${ID}`) return;
    [VOCABULARY, COMPUTER].forEach((path) => this.addWatchFile(path));
    const { default: ts } = await import('typescript');
    return `export default ${JSON.stringify(chartSourcesBy(ts))}`;
  },
});
