// What the pupil's and the teacher's part of a task have in common: the task, and pupils' names.
import * as v from 'valibot';
import type { Face } from '$lib/decks/deck';
import { isTooLong, truncate } from '$lib/decks/schema';
import { MAX_PAIRS } from '$lib/game/sizes';
import { countSchema } from '$lib/storage/format';

export const MAX_NAME_LENGTH = 40;

/** Sides longer than this are shortened, so that the result link still fits in a QR code. */
const MAX_SIDE_LENGTH = 40;

const CONTROL_CHARACTERS = /[\p{Cc}\p{Bidi_Control}\u200b]/gu;

const textSchema = v.pipe(v.string(), v.maxLength(200));

/** Each result includes its task, so that a device without the deck can show the result. */
export const taskSchema = v.object({
  id: textSchema,
  title: textSchema,
  /** The id of a ready or built-in deck. An own deck has another id on each device, and gets ''. */
  deck: textSchema,
  /** For each pair: its index in the deck and the names of its two sides. */
  pairs: v.pipe(v.array(v.tuple([countSchema, textSchema, textSchema])), v.maxLength(MAX_PAIRS)),
});

export type Task = v.InferOutput<typeof taskSchema>;
export type TaskPair = Task['pairs'][number];

export const shortenSideName = ({ name }: Pick<Face, 'name'>): string =>
  isTooLong(name, MAX_SIDE_LENGTH) ? `${truncate(name, MAX_SIDE_LENGTH - 1)}…` : name;

/** A clock or a fraction is named by its answer, because its own name is a long description. */
export function createTaskPair(index: number, [front, back]: [Face, Face]): TaskPair {
  const isDescribed = front.kind === 'clock' || front.kind === 'fraction';
  return [index, shortenSideName(isDescribed ? back : front), shortenSideName(back)];
}

export const formatPair = ([, ...sides]: TaskPair): string => [...new Set(sides)].join(' ↔ ');

export function cleanName(name: string, maxLength: number = MAX_NAME_LENGTH): string {
  return truncate(name.replace(CONTROL_CHARACTERS, ' ').replace(/\s+/g, ' ').trim(), maxLength);
}

/** Returns a key that ignores letter case. Upper case also equates ß with ss, and ı with i. */
export const getNameKey = (name: string): string =>
  name.normalize('NFKC').toLowerCase().toUpperCase().replaceAll('\u0307', '');

/** Version 1 had no pupil ids. It identified a pupil by this key, which also ignores spaces. */
export const getVersion1Key = (name: string): string => getNameKey(name).replace(/\s/g, '');
