import { readdirSync, readFileSync } from 'node:fs';
import type { Node } from 'typescript';
import type { Plugin } from 'vite';
import type { CodeExcerpt, CodeToken } from '../src/lib/features/visualizer/model.ts';

type Compiler = typeof import('typescript');

const ID = 'virtual:chart-sources';
const GAME_FILES = readdirSync('src/lib/game').map((name) => `src/lib/game/${name}`);
const SETUP_PARTS = ['DELAYS', 'actors', 'guards', 'actions'];
/** How many calls are followed. The first is often a short wrapper, and the second has the rule. */
const CALL_DEPTH = 2;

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

/** Returns the code of each name in the setup, followed by the game's functions that it calls. */
function collectExcerpts(ts: Compiler): Record<string, CodeExcerpt[]> {
  const getName = (node: Node): string | undefined =>
    ts.getNameOfDeclaration(node as never)?.getText();
  const functions = new Map<string | undefined, Node>();
  const implementations = new Map<string | undefined, Node>();

  function collect(node: Node): void {
    if (ts.isFunctionDeclaration(node)) {
      functions.set(getName(node), node);
    } else if (ts.isArrowFunction(node) && ts.isVariableDeclaration(node.parent)) {
      functions.set(getName(node.parent), ts.findAncestor(node, ts.isVariableStatement)!);
    } else if (ts.isObjectLiteralExpression(node) && SETUP_PARTS.includes(getName(node.parent)!)) {
      node.properties.forEach((entry) => implementations.set(getName(entry), entry));
    } else {
      ts.forEachChild(node, collect);
    }
  }

  function listCalled(node: Node): Node[] {
    const names = node.getText().match(/\w+(?=\()/g) ?? [];
    return names.flatMap((name) => functions.get(name) ?? []);
  }

  function createExcerpts(start: Node): CodeExcerpt[] {
    let nodes = [start];
    for (let depth = 0; depth < CALL_DEPTH; depth++) {
      nodes = [...new Set([...nodes, ...nodes.flatMap(listCalled)])];
    }
    return nodes.map((node) => createExcerpt(ts, node));
  }

  for (const path of GAME_FILES) {
    collect(ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true));
  }
  return {
    ...Object.fromEntries([...implementations].map(([name, node]) => [name, createExcerpts(node)])),
    // The setup has only a placeholder for this actor.
    opponent: [createExcerpt(ts, functions.get('createOpponent')!)],
  };
}

/** Provides the source code of each guard, action, delay and actor to the statechart page. */
export const chartSources = (): Plugin => ({
  name: 'chart-sources',
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  async load(id) {
    if (id !== `\0${ID}`) return;
    GAME_FILES.forEach((path) => this.addWatchFile(path));
    const { default: ts } = await import('typescript');
    return `export default ${JSON.stringify(collectExcerpts(ts))}`;
  },
});
