<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { learnMoreNames } from '../../../lists/languageNames';
  import type { ListOptions, ListText } from '../../../lists/options';
  import type { List } from '../../../lists/read';
  import type { Box } from '../../box';
  import EncodingField from './EncodingField.svelte';
  import Guesses from './Guesses.svelte';
  import LineProblems from './LineProblems.svelte';
  import ListBox from './ListBox.svelte';
  import SheetField from './SheetField.svelte';

  interface Props {
    box: Box;
    list: List;
    isSmall: boolean;
    disabled: boolean;
    onchange: (box: Box) => void;
    /** Drawn right under the box. */
    children: Snippet;
  }

  let { box, list, isSmall, disabled, onchange, children }: Props = $props();

  const { text, options, source } = $derived(box);

  /** A correction of the reader's guesses is about one list, and does not outlive it. */
  function type(typed: string, isAnother: boolean): void {
    onchange(isAnother ? { text: typed, options: {} } : { ...box, text: typed });
  }

  const reopen = (opened: ListText): void => onchange({ ...box, ...opened });
  const correct = (changes: ListOptions): void =>
    reopen({ text, options: { ...options, ...changes } });

  // Ahead of the first pair, whose key would otherwise wait for all of them.
  onMount(() => {
    const timer = setInterval(() => learnMoreNames() || clearInterval(timer));
    return () => clearInterval(timer);
  });
</script>

<ListBox {text} {isSmall} {disabled} ontype={type} />
{@render children()}
{#if options.encoding}
  <EncodingField {text} {options} {source} onchange={reopen} />
{:else if options.sheet !== undefined && source && 'sheets' in source && source.sheets.length > 1}
  <SheetField {text} sheets={source.sheets} sheet={options.sheet} onchange={reopen} />
{/if}
<LineProblems {list} leftovers={[]} />
{#if text.trim()}
  <Guesses {list} mark={options.mark} oncorrect={correct} />
{/if}
