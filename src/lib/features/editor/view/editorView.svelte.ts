// Gives the editor's components its actor, and the values that several of them derive from it.
import { createContext } from 'svelte';
import { parseListInput, resolveAutoOptions, type ListInput } from '../draft';
import type { EditorActor, EditorSnapshot } from '../machine';
import { createRows, findNewPairs } from '../rows';

/**
 * A component selects what it shows with `$derived`. Each field has its own `$derived`, so that a
 * keystroke recomputes only what depends on the part of the draft that has changed.
 */
export class EditorView {
  snapshot = $state.raw() as EditorSnapshot;
  readonly send: EditorActor['send'];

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
}

export const [useEditor, provideEditor] = createContext<EditorView>();

/** Holds a list that the user moves to a new deck, by that draft's id, during the navigation. */
export const movedLists = new Map<string, ListInput>();
