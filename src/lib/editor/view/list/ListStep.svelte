<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { ListSource } from '../../../lists/file';
  import { learnMoreNames } from '../../../lists/languageNames';
  import type { LineProblem, ListOptions, ListText } from '../../../lists/options';
  import type { List } from '../../../lists/read';
  import { isAnotherList } from '../../../lists/rewrite';
  import EncodingField from './EncodingField.svelte';
  import Guesses from './Guesses.svelte';
  import LineProblems from './LineProblems.svelte';
  import ListBox from './ListBox.svelte';
  import SheetField from './SheetField.svelte';

  interface Props {
    text: string;
    options: ListOptions;
    list: List;
    /** The file that the text came from, while the page still has it. */
    source?: ListSource;
    /** The unread lines of lists that have made way for this one. */
    leftovers?: LineProblem[];
    disabled?: boolean;
    onchange: (list: ListText, isTyped: boolean) => void;
    /** Drawn right under the box. */
    children?: Snippet;
  }

  let {
    text,
    options,
    list,
    source,
    leftovers = [],
    disabled,
    onchange,
    children,
  }: Props = $props();

  /** A correction of the reader's guesses is about one list, and does not outlive it. */
  function type(typed: string): void {
    onchange({ text: typed, options: isAnotherList(text, typed) ? {} : options }, true);
  }

  const reopen = (opened: ListText): void => onchange(opened, false);
  const correct = (changes: ListOptions): void =>
    reopen({ text, options: { ...options, ...changes } });

  // Ahead of the first pair, whose key would otherwise wait for all of them.
  onMount(() => {
    const timer = setInterval(() => learnMoreNames() || clearInterval(timer));
    return () => clearInterval(timer);
  });
</script>

<ListBox {text} {disabled} ontype={type} />
{@render children?.()}
{#if options.encoding}
  <EncodingField {text} {options} {source} onchange={reopen} />
{:else if options.sheet !== undefined && source && 'sheets' in source && source.sheets.length > 1}
  <SheetField {text} sheets={source.sheets} sheet={options.sheet} onchange={reopen} />
{/if}
<LineProblems {list} {leftovers} />
{#if text.trim()}
  <Guesses {list} mark={options.mark} oncorrect={correct} />
{/if}
