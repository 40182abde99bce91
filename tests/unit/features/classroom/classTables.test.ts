import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createBackup, hasPupilData } from '$lib/features/backup/create';
import { readBackup } from '$lib/features/backup/file';
import { suggestTargets } from '$lib/features/backup/matchPlayers';
import { restoreBackup } from '$lib/features/backup/restore';
import { ClassPage } from '$lib/features/classroom/tasks/classPage.svelte';
import {
  countRight,
  findHardestPairs,
  getAverage,
  listRows,
} from '$lib/features/classroom/tasks/classRows';
import {
  addSharedTask,
  listTables,
  saveResult,
  updateTable,
} from '$lib/features/classroom/tasks/classStore';
import {
  addResult,
  convertOldTable,
  deleteResult,
  joinRows,
  renamePupil,
  separateRow,
} from '$lib/features/classroom/tasks/classTable';
import { writeResultLink } from '$lib/features/classroom/tasks/resultLink';
import { createTaskPair, formatPair } from '$lib/features/classroom/tasks/task';
import { createClockPairs } from '$lib/decks/ready/pairs';
import { emptyDatabase, fillDatabase } from '../../../support/database';
import '../../../support/fileReader';
import { fixture, memoryStore } from '../../../support/storage';

const task = {
  id: 't1',
  title: 'Tiere',
  deck: '',
  pairs: [0, 1, 2, 3].map((at) => [at, `q${at}`, `a${at}`]),
};
const result = (pupil, name, wrong = [], attempt = 1) => ({
  seed: pupil + attempt,
  pupil,
  name,
  nameVersion: 1,
  attempt,
  wrong,
});
const oldResult = (seed, name, attempt = 1, corrected = undefined) => ({
  seed,
  name,
  corrected,
  nameVersion: 0,
  attempt,
  wrong: [],
});
const collect = (results, table = { task, at: 1, results: [] }) => results.reduce(addResult, table);
const describeRows = (table) =>
  listRows(table, 'en').map(
    ({ name, results, hasSameName }) =>
      `${name}${hasSameName ? '*' : ''} ${results.map(({ seed }) => seed)}`,
  );
const createLink = (each) => writeResultLink({ task, result: each });

beforeEach(() => void emptyDatabase());
afterEach(() => vi.restoreAllMocks());

test('two pupils with one name are two marked rows, and a space makes another name', () => {
  const names = ['Emma', 'emma', 'Jo Ann', 'Joann'];
  const table = collect(names.map((name, index) => result('abcd'[index], name)));
  expect(describeRows(table)).toEqual(['emma* b1', 'Emma* a1', 'Jo Ann c1', 'Joann d1']);
});

test('a corrected name replaces the first, in whichever order the links arrive', () => {
  const typo = result('a', 'Anq');
  const corrected = { ...typo, name: 'Ana', nameVersion: 2 };
  expect(describeRows(collect([typo, corrected, typo]))).toEqual(['Ana a1']);
  const second = { ...result('a', 'Ana', [], 2), nameVersion: 2 };
  expect(describeRows(collect([second, typo]))).toEqual(['Ana a1,a2']);
});

test('the figures come from the earliest try', () => {
  const results = [
    result('a', 'Ana', [], 3),
    result('a', 'Ana', [0, 1]),
    result('b', 'Ben', [1], 2),
  ];
  const rows = listRows(collect(results), 'en');
  expect(rows).toMatchObject([
    { name: 'Ana', firstScore: 50, bestScore: 100, tries: 3, wrong: [0, 1] },
    { name: 'Ben', firstScore: undefined, bestScore: 75, tries: 2, wrong: [1] },
  ]);
  expect([getAverage(rows, 'firstScore'), getAverage(rows, 'bestScore')]).toEqual([50, 88]);
  expect(task.pairs.map((pair) => countRight(rows, pair))).toEqual([1, 0, 2, 2]);
  expect(findHardestPairs(task, rows).map(([index]) => index)).toEqual([1, 0]);
});

test('a rename and a join hold for later results, and separating gives the names back', () => {
  let table = collect([result('a', 'Anq'), result('b', 'Annie')]);
  table = joinRows(renamePupil(table, 'a', 'Ana'), 'a', 'b');
  table = collect([result('b', 'Annie', [], 2), result('a', 'Anq')], table);
  expect(describeRows(table)).toEqual(['Ana a1,b1,b2']);
  expect(describeRows(separateRow(table, 'a'))).toEqual(['Ana a1', 'Annie b1,b2']);
});

test('results of version 1 are grouped by name, but two first tries are two pupils', () => {
  const results = [
    oldResult('a', 'Ana Işık', 2),
    oldResult('b', 'ANAIŞIK'),
    oldResult('c', 'Emma'),
    oldResult('d', 'Emma'),
    oldResult('e', 'Emma', 2),
    oldResult('f', 'Bem'),
    oldResult('f', 'Ben'),
    oldResult('g', 'Cem'),
    oldResult('h', 'Cen', 1, 'Cem'),
  ];
  expect(describeRows(convertOldTable({ task, at: 1, results }))).toEqual([
    'Ana Işık b,a',
    'Ben f',
    'Cem g,h',
    'Emma* c,e',
    'Emma* d',
  ]);
});

test('a result of version 1 also finds its pupil by the name that the teacher gave', () => {
  const table = convertOldTable({ task, at: 1, results: [oldResult('a', 'Anq', 1, 'Ana')] });
  expect(describeRows(addResult(table, oldResult('b', 'Ana', 2)))).toEqual(['Ana a,b']);
});

test('a clock pair is named by its time', () => {
  const [, halfPastOne] = createClockPairs(30, () => 'The short hand is between 1 and 2');
  expect(formatPair(createTaskPair(1, halfPastOne))).toBe('1:30');
});

test('ten results that are stored at once are all kept', async () => {
  const results = Array.from({ length: 10 }, (_, index) => result(`p${index}`, 'Sam'));
  const outcomes = await Promise.all(
    [...results, results[0]].map((each) => saveResult({ task, result: each })),
  );
  expect(outcomes.filter(({ isNew }) => isNew)).toHaveLength(10);
  expect((await listTables(memoryStore().local))[0].results).toHaveLength(10);
});

test('a result that could not be stored is named and not shown', async () => {
  const page = new ClassPage(memoryStore().local);
  fillDatabase(1);
  const links = await Promise.all([result('a', 'Ana'), result('b', 'Ben')].map(createLink));
  expect(await page.importLinks(links.join(' '))).toMatchObject({
    saved: [{ name: 'Ana', isNew: true }],
    failed: [{ error: 'resultNotSaved', name: 'Ben' }],
  });
  expect(page.tables.map(describeRows)).toEqual([['Ana a1']]);
});

test('Undo brings back a result or a task, and keeps what arrived since', async () => {
  const page = new ClassPage(memoryStore().local);
  await page.importLinks(await createLink(result('a', 'Ana')));
  const { results } = page.tables[0];
  await page.change(task, (table) => deleteResult(table, 'a1'), { key: 'resultDeleted', results });
  await page.importLinks(await createLink(result('b', 'Ben')));
  await page.delete(page.tables[0], 'Tiere');
  expect(page.tables).toEqual([]);
  await page.undo();
  await page.undo();
  expect(page.tables.map(describeRows)).toEqual([['Ana a1', 'Ben b1']]);
});

test('a shared task is listed once, and keeps its title when results arrive', async () => {
  const { local } = memoryStore();
  const shared = { id: task.id, title: 'Animals', deck: '' };
  expect([await addSharedTask(shared), await addSharedTask(shared)]).toEqual([true, false]);
  const [listed] = await listTables(local);
  await updateTable(listed.task, (table) => ({ ...table, customTitle: 'Monday' }));
  await saveResult({ task, result: result('a', 'Ana') });
  expect(await listTables(local)).toMatchObject([
    { task: { ...task, title: 'Animals' }, customTitle: 'Monday', at: listed.at },
  ]);
});

test('the table of an earlier release is shown, and removed only once it has been moved', async () => {
  const key = 'memory-match:class';
  const store = memoryStore({ [key]: JSON.stringify(JSON.parse(fixture('tasks-v1.json')).class) });
  async function open() {
    const page = new ClassPage(store.local);
    await page.importLinks('');
    return page.tables.map(describeRows);
  }
  const fullDatabase = fillDatabase();
  expect([await open(), store.items.has(key)]).toEqual([[['Ana s1']], true]);
  fullDatabase.mockRestore();
  expect([await open(), store.items.has(key)]).toEqual([[['Ana s1']], false]);
});

test('a backup merges tables, and can leave pupils out', async () => {
  const tries = JSON.stringify(JSON.parse(fixture('tasks-v1.json')).tries);
  const { local } = memoryStore({ 'memory-match:tries': tries });
  await saveResult({ task, result: result('a', 'Ana') });
  await saveResult({ task, result: result('b', 'Ben') });
  expect(await hasPupilData(local)).toBe(true);
  const { file } = await createBackup(local);
  expect(await (await createBackup(local, { omitPupils: true })).file.text()).not.toMatch(
    /Ana|Ben/,
  );

  emptyDatabase();
  const other = memoryStore().local;
  expect(await hasPupilData(other)).toBe(false);
  await saveResult({ task, result: result('a', 'Ana') });
  await updateTable(task, (table) => renamePupil(table, 'a', 'Ana K.'));
  const backup = await readBackup(file);
  await restoreBackup(backup, suggestTargets(backup.players, other), other);
  await restoreBackup(backup, suggestTargets(backup.players, other), other);
  expect((await listTables(other)).map(describeRows)).toEqual([['Ana K. a1', 'Ben b1']]);
});
