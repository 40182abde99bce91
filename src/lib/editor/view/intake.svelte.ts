import { translator } from '../../site/shell/language.svelte';
import { openListFile } from '../../lists/file';
import { readList } from '../../lists/read';
import type { Draft } from '../draft.svelte';
import type { Editing } from '../editing.svelte';
import { readPhoto, stemOf } from '../photo';
import type { KeyOf } from '../../text/translate';
import type { deckTexts } from '$messages/deck';
import type { editorTexts } from '$messages/editor';
import type { Values } from '../../text/message';
import { clipped, LIMITS } from '../../decks/model';
import { openDeckFile } from '../../site/decks/deckFiles';
import { kindOf } from './fileKind';

/** A decoded camera photo takes about 50 MB. */
const PHOTOS_AT_ONCE = 2;

export type EditorKey = KeyOf<typeof editorTexts | typeof deckTexts>;

export interface Refusal {
  key: EditorKey;
  values: Values;
}

/** Brings files into a draft, and names each that it cannot. */
export class Intake {
  refusals: Refusal[] = $state.raw([]);
  /** Of the pictures. */
  done: number = $state(0);
  total: number = $state(0);
  /** How many batches of files are waiting or under way. */
  #batches: number = $state(0);
  #isStopped = false;
  #queue: Promise<void>;
  readonly #editing: Editing;
  readonly #draft: Draft;
  readonly #onadded: (index: number) => void;

  /** No file is read before `isReady` settles. `onadded` gets the first pair that is in no list. */
  constructor(editing: Editing, isReady: Promise<void>, onadded: (index: number) => void) {
    this.#editing = editing;
    this.#draft = editing.draft;
    this.#queue = isReady;
    this.#onadded = onadded;
  }

  get isBusy(): boolean {
    return this.#batches > 0;
  }

  /** Settles when all that was handed in is in the draft. */
  get finished(): Promise<void> {
    return this.#queue;
  }

  add(files: readonly File[]): void {
    if (!this.isBusy) this.refusals = [];
    this.#batches++;
    this.#queue = this.#queue.then(() => this.#read(files)).finally(() => this.#batches--);
  }

  /** A page that has been left must not write its draft over that of the next visit. */
  stop(): void {
    this.#isStopped = true;
  }

  refuse(key: EditorKey, file?: File, values?: Values): void {
    this.refusals = [...this.refusals, { key, values: { file: file?.name ?? '', ...values } }];
  }

  get #room(): number {
    return Math.max(0, LIMITS.pairs - this.#draft.pairs.length);
  }

  async #read(files: readonly File[]): Promise<void> {
    const photos: File[] = [];
    for (const file of files) {
      const kind = await kindOf(file);
      if (this.#isStopped) return;
      if (kind === 'picture') photos.push(file);
      else if (kind === 'deck') await this.#readDeck(file);
      else if (kind === 'list') await this.#readList(file);
      else this.refuse(kind, file);
    }
    await this.#readPhotos(photos);
  }

  async #readList(file: File): Promise<void> {
    const opened = await openListFile(file, translator.language);
    if (this.#isStopped) return;
    if ('fault' in opened) return this.refuse(opened.fault, file);
    const { text, options, source } = opened;
    const { fault, entries, problems, title } = readList(text, options);
    const draft = this.#draft;
    // A saved list that is the whole deck makes way, as if the next were pasted over it.
    const isWholeDeck = this.#editing.saved && !draft.fields.pairs.length;
    const replaced = isWholeDeck ? draft.list.entries.length : 0;
    // A text that is over the limit gives no pairs to keep, so it must not be replaced.
    if (fault || draft.list.fault || entries.length > this.#room + replaced) {
      return this.refuse('tooManyPairs', file);
    }
    if (!entries.length && !problems.length) return this.refuse('emptyFile', file);
    if (replaced) draft.changeList({ text, options }, true);
    else draft.addList({ text, options });
    draft.source = source;
    if (replaced && draft.holdsAnotherList) draft.change({ name: '' });
    this.#suggestName(title ?? stemOf(file));
  }

  async #readDeck(file: File): Promise<void> {
    const reading = await openDeckFile(file);
    if (this.#isStopped) return;
    if ('fault' in reading) return this.refuse(reading.fault, file, reading);
    const { name, languages, pairs, twoBacks } = reading.content;
    if (pairs.length > this.#room) return this.refuse('tooManyPairs', file);
    const draft = this.#draft;
    if (!draft.pairs.length) draft.change({ languages, twoBacks });
    draft.addPairs(pairs);
    this.#suggestName(name);
    this.#onadded(draft.fields.pairs.length - pairs.length);
  }

  #suggestName(name: string): void {
    if (!this.#draft.fields.name) this.#draft.change({ name: clipped(name, LIMITS.nameLength) });
  }

  async #readPhotos(files: readonly File[]): Promise<void> {
    const draft = this.#draft;
    const first = draft.fields.pairs.length;
    [this.done, this.total] = [0, files.length];
    while (this.done < files.length && this.#room) {
      const some = files.slice(this.done, this.done + Math.min(PHOTOS_AT_ONCE, this.#room));
      const photos = await Promise.all(some.map(readPhoto));
      if (this.#isStopped) return;
      for (const [index, photo] of photos.entries()) {
        if ('fault' in photo) this.refuse(photo.fault, some[index]);
        else draft.addPairs([[photo]]);
      }
      this.done += some.length;
    }
    const count = files.length - this.done;
    if (count) this.refuse('noRoom', files[this.done], { count });
    this.total = 0;
    if (draft.fields.pairs.length > first) this.#onadded(first);
  }
}
