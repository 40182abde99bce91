import type { ListSource } from '../lists/file';
import type { ListText } from '../lists/options';
import type { List } from '../lists/read';
import { LIMITS, type Pair } from '../decks/model';
import { NO_FIELDS, type Fields } from './draftFormat';
import { allPairs, withAllPairs, withAnotherText } from './edits';
import { withoutPair, withPair, withReading, type Changes } from './edits';
import { followingTyping } from './following';
import { readOnce } from './reading';
import type { Removal } from './rows';
import { holdsAnotherList } from './savedList';

/** A deck in the making, and all that can be done to it. It knows nothing of storage. */
export class Draft {
  fields: Fields = $state.raw(NO_FIELDS);
  /** The file that the text came from, for as long as the page is open. */
  source: ListSource | undefined = $state.raw();
  /** Oldest first. Any other change to the pairs ends them. */
  removals: Removal[] = $state.raw([]);

  // Apart, so that a key in the deck's name reads no list and draws no pair anew.
  readonly #text: string = $derived(this.fields.text);
  readonly #options: Fields['options'] = $derived(this.fields.options);
  readonly #loose: Pair[] = $derived(this.fields.pairs);
  readonly #extras: Fields['extras'] = $derived(this.fields.extras);

  readonly list: List = $derived(readOnce(this.#text, this.#options));
  readonly pairs: Pair[] = $derived(
    allPairs({ ...NO_FIELDS, pairs: this.#loose, extras: this.#extras }, this.list),
  );
  readonly languages: [string, string] = $derived(this.fields.languages ?? this.list.languages);
  readonly holdsAnotherList: boolean = $derived(holdsAnotherList(this.fields, this.list));

  readonly #onchange: () => void;

  constructor(onchange: () => void) {
    this.#onchange = onchange;
  }

  get limitFault(): 'listTooLarge' | 'overLimit' | undefined {
    if (this.list.fault === 'listTooLarge') return 'listTooLarge';
    return this.list.fault || this.pairs.length > LIMITS.pairs ? 'overLimit' : undefined;
  }

  /** Starts over with these fields, which is no change by the user. */
  reset(fields: Fields): void {
    [this.fields, this.source, this.removals] = [fields, undefined, []];
  }

  change(changes: Changes): void {
    if (this.removals.length && (changes.pairs || changes.options)) this.removals = [];
    this.fields = { ...this.fields, ...changes };
    this.#onchange();
  }

  /** Takes what was typed, or else another way to read the same list. */
  changeList({ text, options }: ListText, isTyped: boolean): void {
    const { fields, list } = this;
    if (!isTyped) return this.change(withReading(fields, list, { text, options }));
    this.fields = { ...fields, text, options };
    this.change({ options, extras: followingTyping(fields.extras, list, this.list) });
  }

  addList(text: ListText): void {
    this.change(withAnotherText(this.fields, this.list, text));
  }

  addPairs(pairs: readonly Pair[]): void {
    this.change({ pairs: [...this.fields.pairs, ...pairs] });
  }

  /** Takes as many pairs as there are, in the same order. */
  replaceAll(pairs: Pair[]): void {
    if (pairs.length !== this.pairs.length) return;
    this.change(withAllPairs(this.fields, this.list, pairs));
  }

  replace(index: number, pair: Pair): void {
    this.change(withPair(this.fields, this.list, index, pair));
  }

  remove(index: number): void {
    const removals = [...this.removals, { index, pair: this.pairs[index], before: this.fields }];
    this.change(withoutPair(this.fields, this.list, index));
    this.removals = removals;
  }

  /** Puts back the pair that was removed last. */
  undo(): void {
    const { removals } = this;
    const { text, options, pairs, extras, leftovers, savedEntries, savedFrom } =
      removals.at(-1)!.before;
    this.change({ text, options, pairs, extras, leftovers, savedEntries, savedFrom });
    this.removals = removals.slice(0, -1);
  }
}
