import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { findScormApi } from '$lib/features/classroom/export/scorm/api';
import { createInteraction } from '$lib/features/classroom/export/scorm/interaction';
import { formatTimespan, startScormReporter } from '$lib/features/classroom/export/scorm/reporter';
import { markPairs, getPercentRight } from '$lib/game/verdicts';
import { createScormPackage } from '$lib/features/classroom/export/scorm/package';
import {
  readSuspendData,
  writeSuspendData,
} from '$lib/features/classroom/export/scorm/suspendData';
import { countHints, listMoves } from '$lib/game/log';
import { platform } from '../../../support/platform';
import { fixture } from '../../../support/storage';
import { findTwin } from '../../../support/game';

const createDeal = (cards, look) => ({ seed: 's', cards, seats: ['person'], firstSeat: 0, look });
const createLog = (deal, steps) => ({
  deal,
  entries: steps.map((step) => ({
    type: step.hint === undefined ? 'flip' : 'hint',
    position: step.hint ?? step,
    time: 0,
  })),
});
/** Four pairs, whose twins lie side by side. */
const playLog = (steps, look) => createLog(createDeal([0, 1, 2, 3, 4, 5, 6, 7], look), steps);
const createDeck = (...pairs) => ({ pairs: pairs.map((pair) => pair.map((name) => ({ name }))) });
const PETS = createDeck(['dog', 'Hund'], ['cat', 'Katze'], ['owl', 'Eule'], ['bee', 'Biene']);
const PAGE = {
  edition: 'e',
  players: 1,
  options: {},
  deck: { id: 'd', pairs: Array(500).fill(['a']), languages: [], clashes: [], copies: [] },
};
const CLEAN = [0, 1, 2, 3, 4, 5, 6, 7];
const listWrongPairs = (log) =>
  markPairs(log).flatMap(({ pair, isRight }) => (isRight ? [] : [pair]));

describe('the score', () => {
  test('with hidden cards, exploring is free and a slip costs its pair once', () => {
    expect(listWrongPairs(playLog([0, 2, 4, 6, ...CLEAN]))).toEqual([]);
    const slipped = playLog([0, 2, 1, 4, 1, 6, ...CLEAN]);
    expect(listWrongPairs(slipped)).toEqual([0]);
    expect(getPercentRight(markPairs(slipped))).toBe(75);
  });

  test.each(['open', 'first'])('with look=%s, a miss costs the pair of its first card', (look) => {
    expect(listWrongPairs(playLog([0, 2, 4, 6, ...CLEAN], look))).toEqual([0, 2]);
  });

  test('a hinted pair is not right', () => {
    expect(listWrongPairs(playLog([0, 1, { hint: 2 }, ...CLEAN.slice(2)]))).toEqual([1]);
  });
});

describe('the SCORM reporter', () => {
  test('reports status, score, time and each pair, in calls that the platform accepts', () => {
    const lms = platform();
    let now = 500;
    const reporter = startScormReporter(lms.api, PAGE, () => now);
    reporter.suspend(undefined);
    expect(lms.stored().core).toMatchObject({ lesson_status: 'incomplete', exit: 'suspend' });
    now += 83_250;
    reporter.complete(playLog([0, 3, 0, 1, { hint: 2 }, ...CLEAN.slice(2)], 'open'), PETS);
    reporter.finish();
    reporter.finish();
    reporter.commit();

    const { core, interactions, suspend_data } = lms.stored();
    expect(core).toMatchObject({ lesson_status: 'completed', exit: '' });
    expect(core.score).toEqual({ raw: '50', min: '0', max: '100' });
    expect(core.session_time).toMatch(/^0+:01:23/);
    expect(JSON.parse(suspend_data)).toEqual({ version: 3, best: 50, tries: 1 });
    const rows = Object.values(interactions).map((each) => [
      each.id,
      each.correct_responses[0].pattern,
      each.student_response,
      each.result,
    ]);
    expect(rows).toEqual([
      ['pair_1_dog', 'dog = Hund', 'dog = Katze', 'wrong'],
      ['pair_2_cat', 'cat = Katze', '', 'wrong'],
      ['pair_3_owl', 'owl = Eule', 'owl = Eule', 'correct'],
      ['pair_4_bee', 'bee = Biene', 'bee = Biene', 'correct'],
    ]);
    expect(lms.refused).toEqual([]);
    expect(lms.calls.slice(lms.calls.indexOf('LMSFinish'))).toEqual(['LMSFinish']);
  });

  test('playing again keeps the status and the best score, and adds its pairs', () => {
    const lms = platform({ core: { lesson_status: 'passed', score: { raw: '90' } } });
    const reporter = startScormReporter(lms.api, PAGE, () => 0);
    reporter.complete(playLog([0, 2, ...CLEAN], 'open'), PETS);
    expect(lms.stored().core).toMatchObject({ lesson_status: 'passed', score: { raw: '90' } });
    reporter.complete(playLog(CLEAN), PETS);
    expect(lms.stored().core.score.raw).toBe('100');
    expect(Object.keys(lms.stored().interactions)).toHaveLength(8);
  });

  test('a preview changes no record', () => {
    const lms = platform({ core: { lesson_mode: 'browse' } });
    const reporter = startScormReporter(lms.api, PAGE, () => 0);
    reporter.complete(playLog(CLEAN), PETS);
    reporter.finish();
    expect(lms.calls).not.toContain('LMSSetValue');
  });

  test('any names give an id and responses that a strict platform takes', () => {
    const name = fc.string({ unit: 'binary', minLength: 1, maxLength: 120, size: 'max' });
    fc.assert(
      fc.property(name, name, (first, second) => {
        const mark = { pair: 0, isRight: true };
        const fields = createInteraction(mark, createDeck([first, second]), createDeal([0, 1]));
        expect(fields.id).toMatch(/^\w{1,255}$/);
        expect(fields.student_response).toMatch(/^.{1,255}$/);
        expect(fields.student_response).not.toMatch(/\p{Cs}/u);
      }),
      { seed: 1 },
    );
    expect([0, 59_999, 36_610_050].map(formatTimespan)).toEqual([
      '0000:00:00.00',
      '0000:00:59.99',
      '0010:10:10.05',
    ]);
  });
});

test('the API is found above a cross-origin frame, or above the opener', () => {
  const API = platform().api;
  const top = (rest) => {
    const frame = { ...rest };
    return Object.assign(frame, { parent: frame });
  };
  const foreign = {
    parent: top({ API }),
    get API() {
      throw new Error('SecurityError');
    },
  };
  expect(findScormApi({ parent: foreign })).toBe(API);
  expect(findScormApi({ parent: top({ opener: { parent: top({ API }) } }) })).toBe(API);
  expect(findScormApi(top({ API: 'something else', opener: null }))).toBeUndefined();
});

describe('suspend_data', () => {
  test.each([
    [1, undefined, 1],
    [2, 75, 2],
    [3, 75, 4],
  ])('version %i opens', (version, score, tryCount) => {
    const { best, tries, game } = readSuspendData(fixture(`suspend-data-v${version}.json`), PAGE);
    const { deal, entries, ...rest } = game;
    expect([best, tries]).toEqual([score, tryCount]);
    expect(deal).toMatchObject({ seed: 's', cards: [6, 0, 1, 7], firstSeat: 0, columns: 2 });
    expect(entries).toEqual(createLog(deal, [0, 1, 0, 1, { hint: 0 }, 0, 3, 2]).entries);
    expect(rest).toMatchObject({ playTime: 9000, size: '2x2', wins: [1], phase: 'oneFaceUp' });
  });

  test('a damaged game and that of another deck do not open, and the score stays', () => {
    const text = fixture('suspend-data-v2.json');
    const stored = JSON.parse(text);
    const defects = [{ edition: 'f' }, { cards: [6, 0, 1, 2] }, { steps: '(A' }, { firstSeat: 1 }];
    for (const defect of defects) {
      const changed = JSON.stringify({ ...stored, game: { ...stored.game, ...defect } });
      expect(readSuspendData(changed, PAGE)).toEqual({ best: 75, tries: 2, isNewer: false });
    }
    expect(readSuspendData(text.slice(0, 40), PAGE)).toEqual({ isNewer: false });
  });

  /** On 32 pairs: before each match but the last two, `misses` misses and some hints. */
  function playLongGame(random, misses, look) {
    const cards = Array.from({ length: 64 }, (_, at) => 936 + ((at * 27) % 64));
    const steps = [];
    let left = [...cards.keys()];
    const pick = (from) => from[random.next().value % from.length];
    while (left.length > 4) {
      for (let miss = 0; miss < misses; miss++) {
        // From a few cards only, so that some stay unseen and some pairs stay right.
        const some = left.slice(0, 6);
        const first = pick(some);
        steps.push(first, pick(some.filter((at) => cards[at] >> 1 !== cards[first] >> 1)));
        if (random.next().value % 97 === 0) steps.push({ hint: left[0] });
      }
      const first = pick(left);
      steps.push(first, findTwin(cards, first));
      left = left.filter((at) => !steps.slice(-2).includes(at));
    }
    return createLog(createDeal(cards, look), [...steps, left[0]]);
  }

  const summarize = (log) => ({
    matches: listMoves(log).flatMap((move, index) => (move.isMatch ? [[index, move]] : [])),
    entries: log.entries.length,
    last: log.entries.at(-1),
    hints: countHints(log),
    seen: new Set(log.entries.map(({ position }) => position)),
    marks: markPairs(log).map(({ isRight, mistake }) => [isRight, mistake?.first, mistake?.second]),
  });

  test.each([
    [50, undefined],
    [70, undefined],
    [70, 'open'],
    [300, undefined],
  ])('%i misses a pair, look=%s: fits, with the same board, counts and marks', (misses, look) => {
    const numbers = fc
      .sample(fc.noBias(fc.nat()), { seed: misses, numRuns: misses * 91 + 50 })
      .values();
    const log = playLongGame(numbers, misses, look);
    const text = writeSuspendData(
      { best: 100, game: { ...log, size: '8x8', phase: 'idle', playTime: 9e7 + 0.4 } },
      'e',
    );
    expect(text.length).toBeLessThanOrEqual(4096);
    const { entries } = readSuspendData(text, PAGE).game;
    expect(summarize({ deal: log.deal, entries })).toEqual(summarize(log));
    if (misses === 50) expect(entries).toEqual(log.entries);
  });
});

test('a package holds its manifest and the page, and a name stays text', async () => {
  const html = '<p>é'.repeat(100_000);
  async function unpack(passMark) {
    const game = { ...PAGE, name: `</title>&'"\u0001`, passMark };
    return unzipSync(new Uint8Array(await (await createScormPackage(game, html)).arrayBuffer()));
  }
  const files = await unpack(80);
  expect(Object.keys(files)).toEqual(['imsmanifest.xml', 'index.html']);
  expect(strFromU8(files['index.html'])).toBe(html);
  expect(strFromU8(files['imsmanifest.xml'])).toContain(
    '<title>&lt;/title&gt;&amp;&apos;&quot; </title><adlcp:masteryscore>80</adlcp:masteryscore>',
  );
  expect(strFromU8((await unpack())['imsmanifest.xml'])).not.toContain('masteryscore');
});
