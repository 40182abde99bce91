import type { DeckStore } from '../storage/deckStore';
import type { LocalStore } from '../storage/localStore';
import { clipped, LIMITS, type DeckContent, type OwnDeck } from '../decks/model';
import { endBursts } from './burst';
import { Draft } from './draft.svelte';
import { fieldsOf, NO_FIELDS, type Fields } from './draftFormat';
import { FIRST_NEW, freeDraftId, isNew } from './draftIds';
import { DraftStore } from './draftStore';
import { savedListOf } from './savedList';
import { nextName, saveDeck, type SaveFault } from './saving';

export type SaveOutcome = SaveFault | 'saved' | 'savedCopy';

const isSame = (a: Fields, b: Fields): boolean =>
  (Object.keys({ ...a, ...b }) as (keyof Fields)[]).every((key) => a[key] === b[key]);

const isBlank = ({ name, text, pairs, extras }: Fields): boolean =>
  !name && !text && !pairs.length && !extras.length;

/** A draft at work: it is kept at every change, saved as a deck, and told of other tabs. */
export class Editing {
  readonly draft: Draft = new Draft(() => void this.#keep());
  /** Of the draft; that of its deck once it has one. */
  id: string = $state(FIRST_NEW);
  status: 'opening' | 'open' | 'failed' = $state('opening');
  /** The address named a deck that is not here. */
  wasMissing: boolean = $state(false);
  /** How many photos and sounds of the stored draft were not there any more. */
  lostMedia: number = $state(0);
  /** Whether the draft would come back whole after a reload. */
  safety: 'kept' | 'writing' | 'unkept' = $state('kept');
  hasSaveFailed: boolean = $state(false);
  isDatabaseDown: boolean = $state(false);
  /** As it is stored now. */
  deck: OwnDeck | undefined = $state.raw();

  /** The fields that hold nothing to save. */
  #clean: Fields = $state.raw(NO_FIELDS);
  readonly isChanged: boolean = $derived(!isSame(this.draft.fields, this.#clean));
  /** Another tab has changed or deleted the deck since this draft began. */
  readonly isOvertaken: boolean = $derived(
    !isNew(this.id) && (!this.deck || this.deck.revision !== this.draft.fields.revision),
  );
  readonly saved: OwnDeck | undefined = $derived(
    this.isChanged || this.isOvertaken ? undefined : this.deck,
  );

  readonly #deckStore: DeckStore;
  readonly #drafts: DraftStore;
  /** Whether this page has written the stored draft. */
  #isAuthor = false;
  #keeping: Promise<boolean> | undefined;

  constructor(local: LocalStore, deckStore: DeckStore) {
    this.#deckStore = deckStore;
    this.#drafts = new DraftStore(local, deckStore);
  }

  /** Takes up the draft, or else the deck itself. */
  async open(id: string): Promise<void> {
    [this.id, this.status] = [id, 'opening'];
    // A list can be typed without it, but the user should know before the work is done.
    void this.#deckStore.ids().then(
      () => (this.isDatabaseDown = false),
      () => (this.isDatabaseDown = true),
    );
    try {
      const deck = isNew(id) ? undefined : await this.#deckStore.find(id);
      const loaded = await this.#drafts.load(id, deck);
      this.#show(deck, loaded?.fields);
      this.lostMedia = loaded?.lostMedia ?? 0;
      this.wasMissing = !isNew(id) && !deck && !loaded;
      if (this.wasMissing) this.id = freeDraftId();
      this.status = 'open';
    } catch {
      this.status = 'failed';
    }
  }

  /** Call it when any tab has changed a deck. */
  async follow(): Promise<void> {
    const { id, deck, status } = this;
    if (isNew(id) || status !== 'open') return;
    const latest = await this.#deckStore.find(id).catch(() => deck);
    if (this.deck !== deck || latest?.revision === deck?.revision) return;
    if (latest && !this.isChanged) return this.#show(latest);
    this.deck = latest;
    this.reclaim();
  }

  /** Stores this draft again, in case another tab has stored or removed one in the same place. */
  reclaim(): void {
    if (this.#isAuthor) void this.#keep(true);
  }

  /** Leaves the place of a new deck's draft to another tab that has begun to use it. */
  makeWay(): void {
    if (!isNew(this.id)) return;
    this.id = freeDraftId();
    this.reclaim();
  }

  /** `unnamed` is the name of a deck that has neither a name nor a title. */
  content(unnamed: string): DeckContent {
    const { fields, list, languages, pairs, holdsAnotherList } = this.draft;
    let name = clipped(fields.name.trim() || list.title || unnamed, LIMITS.nameLength);
    if (holdsAnotherList && name === this.deck?.name) {
      name = list.title && list.title !== name ? list.title : nextName(name);
    }
    const { twoBacks } = fields;
    return {
      name: clipped(name, LIMITS.nameLength),
      languages,
      pairs,
      ...(twoBacks && { twoBacks }),
    };
  }

  async save(unnamed: string): Promise<SaveOutcome> {
    endBursts();
    const { id, draft } = this;
    const { fields, list, limitFault } = draft;
    if (limitFault) return limitFault;
    if (this.saved) return 'saved';
    const { revision } = fields;
    const origin = revision === undefined || draft.holdsAnotherList ? undefined : { id, revision };
    const deck = await saveDeck(this.#deckStore, this.content(unnamed), origin);
    this.hasSaveFailed = deck === 'saveFailed';
    if (typeof deck === 'string') return deck;

    this.isDatabaseDown = false;
    const name = fields.name && deck.name;
    const stamp = { revision: deck.revision, ...savedListOf(list, fields.options) };
    const typedSince = draft.fields === fields ? undefined : { ...draft.fields, ...stamp };
    const isCopy = origin && this.deck && deck.id !== id;
    const forgetting = this.#forget();
    [this.id, this.deck, this.lostMedia, this.wasMissing] = [deck.id, deck, 0, false];
    this.#clean = draft.fields = { ...fields, ...stamp, name };
    draft.removals = [];
    if (typedSince) draft.change(typedSince);
    await forgetting;
    return isCopy ? 'savedCopy' : 'saved';
  }

  async discard(): Promise<void> {
    const forgetting = this.#forget();
    this.#show(this.deck);
    [this.lostMedia, this.hasSaveFailed] = [0, false];
    if (this.isOvertaken) this.id = freeDraftId();
    await forgetting;
  }

  #show(deck: OwnDeck | undefined, fields?: Fields): void {
    this.deck = deck;
    this.#clean = deck ? fieldsOf(deck, deck.revision) : NO_FIELDS;
    this.draft.reset(fields ?? this.#clean);
  }

  #forget(): Promise<void> {
    [this.#isAuthor, this.#keeping, this.safety] = [false, undefined, 'kept'];
    return this.#drafts.forget(this.id);
  }

  async #keep(isInDoubt?: boolean): Promise<void> {
    const { id, draft } = this;
    if (isNew(id) ? isBlank(draft.fields) : this.saved) return this.#forget();
    this.#isAuthor = true;
    if (this.safety === 'kept') this.safety = 'writing';
    const keeping = (this.#keeping = this.#drafts.keep(id, draft.fields, isInDoubt));
    const isKept = await keeping;
    if (keeping === this.#keeping) this.safety = isKept ? 'kept' : 'unkept';
  }
}
