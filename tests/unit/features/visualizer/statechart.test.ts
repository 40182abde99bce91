import { readFileSync } from 'node:fs';
import { render } from 'svelte/server';
import { optimize } from 'svgo';
import { expect, onTestFinished, test, vi } from 'vitest';
import sources from 'virtual:chart-sources';
import * as xstate from 'xstate';
import { editorMachine } from '$lib/features/editor/machine';
import { gameMachine } from '$lib/game/machine';
import { DELAYS } from '$lib/game/setup';
import { getPhase } from '$lib/game/state';
import { fieldTexts } from '$messages/field';
import { stateTexts } from '$messages/state';
import { writeChartCode, writeChartJson } from '$lib/features/visualizer/chartExport';
import { layOutChart, STATE_BOXES } from '$lib/features/visualizer/layout';
import { describeState, listStates, listImplementationNames } from '$lib/features/visualizer/model';
import { toPublicEvent, toPublicSnapshot } from '$lib/features/visualizer/inspection';
import { Demo } from '$lib/features/visualizer/demo.svelte';
import Diagram from '$lib/features/visualizer/Diagram.svelte';
import { createDeal, startGame } from '../../../support/game';

vi.mock('$lib/decks/loadBuiltIn', async () => {
  const { createDeckFromFaces, createTextFace } = await import('$lib/decks/deck');
  return {
    loadBuiltInDeck: async () =>
      createDeckFromFaces(
        'animals',
        [...'abc'].map((name) => createTextFace(name)),
      ),
  };
});

const chart = describeState(gameMachine.root);
const order = (key) => listStates(chart).findIndex((state) => state.key === key);

function loadCode() {
  const [, names, body] = /^import (\{.*\}) from 'xstate';(.*)$/s.exec(writeChartCode());
  return new Function(names, body.replace('export const machine =', 'return'))(xstate);
}

test('every state has a description, which the exports carry', () => {
  expect(Object.keys(stateTexts.english).sort()).toEqual(
    listStates(chart)
      .map(({ key }) => key)
      .sort(),
  );
  expect(JSON.parse(writeChartJson(gameMachine)).states.playing.states.idle.description).toBe(
    stateTexts.english.idle,
  );
  expect(loadCode().states.paused.description).toBe(stateTexts.english.paused);
});

test('the JSON runs without implementations, as the same chart with its delays as numbers', () => {
  const loaded = xstate.createMachine(JSON.parse(writeChartJson(gameMachine)));
  const outline = (root) =>
    listStates(root).map(({ id, transitions }) => [
      id,
      transitions.map(({ trigger, guard, target, actions }) => [trigger, guard, target, actions]),
    ]);
  expect(outline(describeState(loaded.root))).toEqual(outline(chart));
  const clock = new xstate.SimulatedClock();
  const actor = xstate.createActor(loaded, { clock }).start();
  expect(actor.getSnapshot()).toMatchObject({ status: 'active', value: 'loading' });
  clock.increment(DELAYS.loadDeadline);
  expect(actor.getSnapshot().value).toBe('failed');
});

test('the code loads back as the same chart, with every guard, action and delay', () => {
  const { root, implementations } = loadCode();
  expect(describeState(root)).toEqual(chart);
  expect(implementations.delays).toEqual(gameMachine.implementations.delays);
  for (const kind of ['guards', 'actions', 'actors']) {
    expect(Object.keys(implementations[kind]).sort()).toEqual(
      Object.keys(gameMachine.implementations[kind]).sort(),
    );
  }
});

test('the code plays to the win with no input and no payload', async () => {
  const clock = new xstate.SimulatedClock();
  const actor = xstate.createActor(loadCode(), { clock }).start();
  await xstate.waitFor(actor, (snapshot) => snapshot.matches('ready'));
  const phases = new Set();
  actor.subscribe((snapshot) => phases.add(getPhase(snapshot)));
  for (let step = 0; step < 20; step++) {
    actor.send({ type: 'FLIP' });
    clock.increment(1000);
  }
  expect([...phases]).toEqual([
    'oneFaceUp',
    'evaluating',
    'unmatched',
    'idle',
    'matched',
    'gameOver',
  ]);
});

test('two deals that differ only in what is hidden look the same to an inspector', () => {
  const [first, second] = [
    createDeal([0, 1, 2, 3], { seed: 'one' }),
    createDeal([8, 4, 9, 5], { seed: 'two' }),
  ].map((deal) => {
    const game = startGame(deal);
    game.send('HINT');
    return [toPublicSnapshot(game.snapshot), toPublicEvent({ type: 'DEAL', deal })];
  });
  expect(first).toEqual(second);
  expect(first[0].value).toEqual({ playing: 'hinting' });
});

test('the diagram has every state and event, and no box or arrow on top of a box', () => {
  const { nodes, edges } = layOutChart(chart);
  expect(nodes.map(({ key }) => key)).toEqual(
    Object.keys(STATE_BOXES).sort((a, b) => order(a) - order(b)),
  );
  const drawn = listStates(chart).flatMap(({ transitions }) =>
    transitions.filter(({ guard }) => guard !== 'savedIn'),
  );
  expect(nodes.flatMap(({ lines }) => lines.map(({ id }) => id))).toEqual(
    expect.arrayContaining(drawn.map(({ id }) => id)),
  );

  const boxes = nodes.filter(({ kind }) => kind !== 'group');
  const overlap = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  const arrows = edges.map(({ points }) =>
    points.split(' ').map((point) => point.split(',').map(Number)),
  );
  const dots = arrows.flatMap((points) =>
    points.slice(1).flatMap(([x, y], leg) =>
      [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => ({
        x: x + (points[leg][0] - x) * share,
        y: y + (points[leg][1] - y) * share,
        width: 0,
        height: 0,
      })),
    ),
  );
  expect(dots.filter((dot) => boxes.some((box) => overlap(dot, box)))).toEqual([]);
});

test('the editor’s JSON starts, and has all its states and transitions', () => {
  const loaded = xstate.createMachine(JSON.parse(writeChartJson(editorMachine)));
  const outline = ({ root }) =>
    listStates(describeState(root)).map(({ id, transitions }) => [
      id,
      transitions.map(({ guard, target, actions }) => [guard, target, actions]).sort(),
    ]);
  expect(outline(loaded)).toEqual(outline(editorMachine));
  const guards = Object.fromEntries(
    Object.keys(editorMachine.implementations.guards).map((name) => [name, () => false]),
  );
  const actor = xstate.createActor(loaded.provide({ guards })).start();
  actor.send({ type: 'xstate.done.actor.openDraft' });
  expect(actor.getSnapshot().matches({ open: { deck: 'editing' } })).toBe(true);
});

test('every name in the chart has a code excerpt that matches its file and line', () => {
  const names = new Set(listStates(chart).flatMap(({ key }) => listImplementationNames(key)));
  expect(Object.keys(sources).sort()).toEqual([...names].sort());
  const collapseSpaces = (text) => text.replace(/\s+/g, ' ');
  for (const [name, [{ location, tokens }]] of Object.entries(sources)) {
    const [path, line] = location.split(':');
    const file = readFileSync(path, 'utf8');
    expect(collapseSpaces(file)).toContain(collapseSpaces(tokens.map(({ text }) => text).join('')));
    expect(file.split('\n')[line - 1]).toContain(name === 'opponent' ? 'createOpponent' : name);
  }
});

test('a guard’s code is followed by the rules that it calls', () => {
  const [guard, ...called] = sources.samePair.map(({ tokens }) =>
    tokens.map(({ text }) => text).join(''),
  );
  expect(guard).toBe('samePair: ({ context }) => rules.isShowingMatch(context)');
  expect(called.map((code) => /function (\w+)/.exec(code)[1])).toEqual([
    'isShowingMatch',
    'isMatch',
  ]);
});

test('every field of the context that the page shows has a description', () => {
  const { context } = toPublicSnapshot(startGame(createDeal([0, 1, 2, 3])).snapshot);
  expect(Object.keys(fieldTexts.english).sort()).toEqual(Object.keys(context).sort());
});

/** Starts an example for a player whose setting is that a miss waits for a tap. */
async function startExample(example) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const demo = new Demo(true);
  demo.session.actor.start();
  demo.showExample(example);
  await vi.advanceTimersByTimeAsync(0);
  return demo;
}

test('a third tap finds no transition, and is marked for a moment', async () => {
  const demo = await startExample('blocked');
  expect(demo.ignored).toMatchObject({ event: 'FLIP', phase: 'evaluating', failedGuards: [] });
  vi.advanceTimersByTime(3000);
  expect([demo.ignored, demo.events[0].phase]).toEqual([undefined, 'evaluating']);
});

test('the “delayed” example always misses, and the miss turns back on a timer', async () => {
  for (let round = 0; round < 30; round++) {
    const demo = await startExample('delayed');
    vi.advanceTimersByTime(4500);
    expect(demo.events[0].phase).toBe('unmatched');
    vi.advanceTimersByTime(100);
    expect(demo.lastTransition).toMatch(/unmatched.*missDelay/);
  }
});

test('a pause returns through history, and a failed guard is named', async () => {
  const demo = await startExample('resumed');
  demo.session.send({ type: 'RESUME' });
  const { target } = listStates(chart)
    .flatMap(({ transitions }) => transitions)
    .find(({ id }) => id === demo.lastTransition);
  expect([target, demo.events[0].phase]).toEqual(['memory.playing.history', 'oneFaceUp']);
  demo.session.tap(0);
  expect(demo.ignored.failedGuards).toEqual(['canFlip']);
  demo.session.restart();
  expect(demo.example).toBeUndefined();
});

test('the recent events name the substates of gameOver', async () => {
  const demo = await startExample('resumed');
  demo.session.deal({ game: { deal: createDeal([0, 1, 2, 3]) } });
  for (const position of [0, 1, 2, 3]) {
    demo.session.tap(position);
    vi.advanceTimersByTime(3000);
  }
  expect(demo.events.slice(0, 2).map(({ leafState }) => leafState)).toEqual([
    'result',
    'celebrating',
  ]);
});

test('the computer moves first in the “invoked” example', async () => {
  const demo = await startExample('invoked');
  vi.advanceTimersByTime(1000);
  expect(demo.events[0]).toMatchObject({ event: 'FLIP', phase: 'oneFaceUp' });
});

test('the README quotes the machine as it is', () => {
  const lines = (text) => text.replace(/^ +|\r/gm, '');
  const [, quoted] = /```ts\n(.*?)```/s.exec(lines(readFileSync('README.md', 'utf8')));
  expect(quoted).toMatch(/after:.*guard:/s);
  expect(lines(readFileSync('src/lib/game/machine.ts', 'utf8'))).toContain(quoted);
});

test('the README’s diagram is not stale (update it with `npx vitest run statechart -u`)', async () => {
  const { body } = render(Diagram, {
    props: { rootLabel: 'any state', label: 'The statechart' },
  });
  const plugins = [
    'removeComments',
    { name: 'removeAttrs', params: { attrs: '(class|role|tabindex|aria-pressed|aria-hidden)' } },
  ];
  const { data } = optimize(body, { plugins, js2svg: { pretty: true, indent: 1 } });
  await expect(data).toMatchFileSnapshot('../../../../docs/statechart.svg');
});
