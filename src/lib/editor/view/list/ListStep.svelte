<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { learnMoreNames } from '../../../lists/languageNames';
  import type { List } from '../../../lists/read';
  import type { Box } from '../../box';
  import ListBox from './ListBox.svelte';
  import ListChoice from './ListChoice.svelte';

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

  /** A choice of how to read it is about one list, and does not outlive it. */
  function type(typed: string, isAnother: boolean): void {
    onchange(isAnother ? { text: typed, options: {} } : { ...box, text: typed });
  }

  // Ahead of the first pair, whose key would otherwise wait for all of them.
  onMount(() => {
    const timer = setInterval(() => learnMoreNames() || clearInterval(timer));
    return () => clearInterval(timer);
  });
</script>

<ListBox {text} {isSmall} {disabled} ontype={type} />
{@render children()}
{#if text.trim()}
  <ListChoice
    {text}
    {options}
    {list}
    {source}
    onchange={(chosen) => onchange({ ...box, ...chosen })}
  />
{/if}
