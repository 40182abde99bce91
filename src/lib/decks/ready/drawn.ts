// A seed picks by index, so these lists never change. By ear, a name stands for its drawing: it
// says what there is to see, and leaves the reading to the player.
import type { learnTexts } from '$messages/learn';
import type { KeyOf, Translate } from '../../i18n/translate';
import { textFace } from '../deck';
import { span } from './numbers';
import type { ReadyPair } from './pairs';

type Texts = Translate<KeyOf<typeof learnTexts>>;

/** Each is a library picture, and a message that says how many. */
const THINGS = [
  { key: 'apples', icon: '1f34e' },
  { key: 'stars', icon: '2b50' },
  { key: 'fish', icon: '1f41f' },
  { key: 'ladybirds', icon: '1f41e' },
] as const;

export function heapsUpTo(range: number, t: Texts): ReadyPair[] {
  return span(1, range).map((count) => {
    const { key, icon } = THINGS[(count - 1) % THINGS.length];
    return [{ kind: 'heap', name: t(key, { count }), icon, count }, textFace(String(count))];
  });
}

/** Twelve hours, since a dial shows no more. */
export function clocksEvery(step: number, t: Texts): ReadyPair[] {
  return span(1, 12).flatMap((hour) =>
    span(0, 60 / step - 1).map((steps): ReadyPair => {
      const minute = steps * step;
      const name = minute
        ? t('handsBetween', { hour, next: (hour % 12) + 1, long: minute / 5 })
        : t('handsOn', { hour });
      const time = `${hour}:${String(minute).padStart(2, '0')}`;
      return [{ kind: 'clock', name, hour, minute }, textFace(time)];
    }),
  );
}

export function fractionsUpTo(range: number, t: Texts): ReadyPair[] {
  return span(2, range).flatMap((parts) =>
    span(1, parts - 1).map((coloured): ReadyPair => {
      const name = t('circle', { coloured, white: parts - coloured });
      return [{ kind: 'fraction', name, coloured, parts }, textFace(`${coloured}/${parts}`)];
    }),
  );
}
