// Gives the editor's components its actor, its texts, and the values that several of them derive from it.
import { createContext } from 'svelte';
import { commonTexts } from '$messages/common';
import { deckTexts } from '$messages/deck';
import { editorTexts } from '$messages/editor';
import { listTexts } from '$messages/list';
import { truncate } from '$lib/decks/schema';
import { useTexts } from '$lib/i18n/context';
import { parseListInput, resolveAutoOptions, type DeckDetails } from '../draft';
import type { EditorMessage } from '../edits';
import type { EditorActor, EditorSnapshot } from '../machine';
import { readPhoto } from '../readPhoto';
import { createRows, findNewPairs } from '../rows';
import type { SideParts } from '../sides';

/**
 * A component selects what it shows with `$derived`. Each field has its own `$derived`, so that a
 * keystroke recomputes only what depends on the part of the draft that has changed.
 */
export class EditorView {
  snapshot = $state.raw() as EditorSnapshot;
  readonly send: EditorActor['send'];
  readonly t = useTexts(editorTexts, deckTexts, listTexts, commonTexts);

  readonly isOpen = $derived(this.snapshot.hasTag('acceptsInput'));
  readonly draft = $derived(this.snapshot.context.draft);
  readonly details = $derived(this.draft.details);
  readonly rows = $derived(this.draft.rows);
  readonly #nextId = $derived(this.draft.nextId);
  readonly list = $derived(
    parseListInput(this.snapshot.context.frozenListInput ?? this.draft.listInput),
  );
  /** The rows that the list in the text box would add. */
  readonly previewRows = $derived(createRows(findNewPairs(this.rows, this.list), this.#nextId));
  readonly allRows = $derived([...this.rows, ...this.previewRows]);
  /** The languages that the user chose, or else those that the list's heading names. */
  readonly languages = $derived(this.details.languages ?? this.list.languages);
  readonly autoOptions = $derived(resolveAutoOptions(this.details, this.allRows));

  constructor(actor: EditorActor) {
    this.snapshot = actor.getSnapshot();
    this.send = actor.send;
    actor.subscribe((snapshot) => (this.snapshot = snapshot));
  }

  setDetails(details: DeckDetails): void {
    this.send({ type: 'DESCRIBE', details });
  }

  /** Runs a function that adds photos or pictures to rows, and makes Save wait until it is done. */
  async runBeforeSave(addMedia: () => Promise<void>): Promise<void> {
    const task = Symbol();
    this.send({ type: 'MEDIA_BUSY', task, isBusy: true });
    await addMedia().finally(() => this.send({ type: 'MEDIA_BUSY', task, isBusy: false }));
  }

  /** Reads a photo for one side. By default, an error or a warning is shown above Save. */
  readSidePhoto(
    file: File | undefined,
    onread: (photo: SideParts) => void,
    onproblem = (error: EditorMessage): void => this.send({ type: 'MEDIA_FAILED', error }),
  ): void {
    if (!file) return;
    void this.runBeforeSave(async () => {
      const result = await readPhoto(file);
      if ('photo' in result) onread(result.photo);
      const key = 'error' in result ? result.error : result.warning;
      if (key) onproblem({ key, values: { file: file.name } });
    });
  }
}

export const [useEditor, provideEditor] = createContext<EditorView>();

/** Shortens a user's text so that a message can quote it. */
export function abbreviate(text: string, length: number = 40): string {
  const start = truncate(text, length);
  return start === text ? text : `${start}…`;
}
