import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { findApi } from '$lib/features/classroom/scorm/api';
import { interactionOf } from '$lib/features/classroom/scorm/interactions';
import { startLesson } from '$lib/features/classroom/scorm/lesson';
import { timespanOf } from '$lib/features/classroom/scorm/report';
import { marksOf, scoreOf } from '$lib/game/marks';
import { scormPackage } from '$lib/features/classroom/scorm/package';
import { readSuspended, writeSuspended } from '$lib/features/classroom/scorm/suspended';
import { hintCount, movesOf } from '$lib/game/log';
import { platform } from '../support/platform';
import { fixture } from '../support/storage';
import { twinOf } from '../support/table';

const dealOf = (cards, look) => ({ seed: 's', cards, seats: ['person'], firstSeat: 0, look });
const logOf = (deal, steps) => ({
  deal,
  entries: steps.map((step) => ({
    type: step.hint === undefined ? 'flip' : 'hint',
    position: step.hint ?? step,
    time: 0,
  })),
});
/** Four pairs, whose twins lie side by side. */
const played = (steps, look) => logOf(dealOf([0, 1, 2, 3, 4, 5, 6, 7], look), steps);
const deckOf = (...pairs) => ({ pairs: pairs.map((pair) => pair.map((name) => ({ name }))) });
const PETS = deckOf(['dog', 'Hund'], ['cat', 'Katze'], ['owl', 'Eule'], ['bee', 'Biene']);
const PAGE = {
  edition: 'e',
  players: 1,
  options: {},
  deck: { id: 'd', pairs: Array(500).fill(['a']), languages: [], clashes: [], copies: [] },
};
const CLEAN = [0, 1, 2, 3, 4, 5, 6, 7];
const wrongIn = (log) => marksOf(log).flatMap(({ pair, isRight }) => (isRight ? [] : [pair]));

describe('the score', () => {
  test('with hidden cards, exploring is free and a slip costs its pair once', () => {
    expect(wrongIn(played([0, 2, 4, 6, ...CLEAN]))).toEqual([]);
    const slipped = played([0, 2, 1, 4, 1, 6, ...CLEAN]);
    expect(wrongIn(slipped)).toEqual([0]);
    expect(scoreOf(marksOf(slipped))).toBe(75);
  });

  test.each(['open', 'first'])('with look=%s, a miss costs the pair of its first card', (look) => {
    expect(wrongIn(played([0, 2, 4, 6, ...CLEAN], look))).toEqual([0, 2]);
  });

  test('a hinted pair is not right', () => {
    expect(wrongIn(played([0, 1, { hint: 2 }, ...CLEAN.slice(2)]))).toEqual([1]);
  });
});

describe('a lesson', () => {
  test('reports status, score, time and each pair, in calls that the platform accepts', () => {
    const lms = platform();
    let now = 500;
    const lesson = startLesson(lms.api, PAGE, () => now);
    lesson.suspend(undefined);
    expect(lms.stored().core).toMatchObject({ lesson_status: 'incomplete', exit: 'suspend' });
    now += 83_250;
    lesson.complete(played([0, 3, 0, 1, { hint: 2 }, ...CLEAN.slice(2)], 'open'), PETS);
    lesson.finish();
    lesson.finish();
    lesson.commit();

    const { core, interactions, suspend_data } = lms.stored();
    expect(core).toMatchObject({ lesson_status: 'completed', exit: '' });
    expect(core.score).toEqual({ raw: '50', min: '0', max: '100' });
    expect(core.session_time).toMatch(/^0+:01:23/);
    expect(JSON.parse(suspend_data)).toEqual({ version: 2, best: 50 });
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
    const lesson = startLesson(lms.api, PAGE, () => 0);
    lesson.complete(played([0, 2, ...CLEAN], 'open'), PETS);
    expect(lms.stored().core).toMatchObject({ lesson_status: 'passed', score: { raw: '90' } });
    lesson.complete(played(CLEAN), PETS);
    expect(lms.stored().core.score.raw).toBe('100');
    expect(Object.keys(lms.stored().interactions)).toHaveLength(8);
  });

  test('a preview changes no record', () => {
    const lms = platform({ core: { lesson_mode: 'browse' } });
    const lesson = startLesson(lms.api, PAGE, () => 0);
    lesson.complete(played(CLEAN), PETS);
    lesson.finish();
    expect(lms.calls).not.toContain('LMSSetValue');
  });

  test('any names give an id and responses that a strict platform takes', () => {
    const name = fc.string({ unit: 'binary', minLength: 1, maxLength: 120, size: 'max' });
    fc.assert(
      fc.property(name, name, (first, second) => {
        const mark = { pair: 0, isRight: true };
        const fields = interactionOf(mark, deckOf([first, second]), dealOf([0, 1]));
        expect(fields.id).toMatch(/^\w{1,255}$/);
        expect(fields.student_response).toMatch(/^.{1,255}$/);
        expect(fields.student_response).not.toMatch(/\p{Cs}/u);
      }),
      { seed: 1 },
    );
    expect([0, 59_999, 36_610_050].map(timespanOf)).toEqual([
      '0000:00:00.00',
      '0000:00:59.99',
      '0010:10:10.05',
    ]);
  });
});

test('the API is found above a foreign frame, or around the opener', () => {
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
  expect(findApi({ parent: foreign })).toBe(API);
  expect(findApi({ parent: top({ opener: { parent: top({ API }) } }) })).toBe(API);
  expect(findApi(top({ API: 'something else', opener: null }))).toBeUndefined();
});

describe('suspend_data', () => {
  test.each([
    [1, undefined],
    [2, 75],
  ])('version %i opens', (version, score) => {
    const { best, game } = readSuspended(fixture(`suspend-data-v${version}.json`), PAGE);
    const { deal, entries, ...rest } = game;
    expect(best).toBe(score);
    expect(deal).toMatchObject({ seed: 's', cards: [6, 0, 1, 7], firstSeat: 0, columns: 2 });
    expect(entries).toEqual(logOf(deal, [0, 1, 0, 1, { hint: 0 }, 0, 3, 2]).entries);
    expect(rest).toMatchObject({ playTime: 9000, size: '2x2', wins: [1], phase: 'oneFaceUp' });
  });

  test('a damaged game and that of another deck do not open, and the score stays', () => {
    const text = fixture('suspend-data-v2.json');
    const kept = JSON.parse(text);
    const faults = [{ edition: 'f' }, { cards: [6, 0, 1, 2] }, { steps: '(A' }, { firstSeat: 1 }];
    for (const fault of faults) {
      const changed = JSON.stringify({ ...kept, game: { ...kept.game, ...fault } });
      expect(readSuspended(changed, PAGE)).toEqual({ best: 75, isNewer: false });
    }
    expect(readSuspended(text.slice(0, 40), PAGE)).toEqual({ isNewer: false });
  });

  /** On 32 pairs: before each match but the last two, `misses` misses and some hints. */
  function longGame(random, misses, look) {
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
      steps.push(first, twinOf(cards, first));
      left = left.filter((at) => !steps.slice(-2).includes(at));
    }
    return logOf(dealOf(cards, look), [...steps, left[0]]);
  }

  const summaryOf = (log) => ({
    matches: movesOf(log).flatMap((move, index) => (move.isMatch ? [[index, move]] : [])),
    entries: log.entries.length,
    last: log.entries.at(-1),
    hints: hintCount(log),
    seen: new Set(log.entries.map(({ position }) => position)),
    marks: marksOf(log).map(({ isRight, mistake }) => [isRight, mistake?.first, mistake?.second]),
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
    const log = longGame(numbers, misses, look);
    const text = writeSuspended(
      { best: 100, game: { ...log, size: '8x8', phase: 'idle', playTime: 9e7 + 0.4 } },
      'e',
    );
    expect(text.length).toBeLessThanOrEqual(4096);
    const { entries } = readSuspended(text, PAGE).game;
    expect(summaryOf({ deal: log.deal, entries })).toEqual(summaryOf(log));
    if (misses === 50) expect(entries).toEqual(log.entries);
  });
});

test('a package holds its manifest and the page, and a name stays text', async () => {
  const html = '<p>é'.repeat(100_000);
  async function unpacked(passMark) {
    const game = { ...PAGE, name: `</title>&'"\u0001`, passMark };
    return unzipSync(new Uint8Array(await (await scormPackage(game, html)).arrayBuffer()));
  }
  const files = await unpacked(80);
  expect(Object.keys(files)).toEqual(['imsmanifest.xml', 'index.html']);
  expect(strFromU8(files['index.html'])).toBe(html);
  expect(strFromU8(files['imsmanifest.xml'])).toContain(
    '<title>&lt;/title&gt;&amp;&apos;&quot; </title><adlcp:masteryscore>80</adlcp:masteryscore>',
  );
  expect(strFromU8((await unpacked())['imsmanifest.xml'])).not.toContain('masteryscore');
});
