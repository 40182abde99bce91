<script lang="ts">
  import sources from 'virtual:chart-sources';
  import { useTexts } from '$lib/i18n/context';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { cross } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import { chartTexts } from '$messages/chart';
  import { commonTexts } from '$messages/common';
  import { stateTexts } from '$messages/state';
  import { type Demo, EXAMPLES } from './demo.svelte';
  import { listImplementationNames } from './model';

  let { demo }: { demo: Demo } = $props();

  const t = useTexts(chartTexts, commonTexts);
  const { selection, example } = $derived(demo);
  const isExampleState = $derived(example && EXAMPLES[example].selection.key === selection?.key);

  let panel: HTMLElement;
  let opener: HTMLOrSVGElement | undefined;

  /** Moves the focus here from an element of the diagram. Closing the panel returns it. */
  export function focusFrom(element: HTMLOrSVGElement): void {
    opener = element;
    panel.focus();
  }

  function dismiss(): void {
    demo.selection = undefined;
    (opener ?? panel).focus();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (a keyboard must be able to scroll and close it) -->
<section
  bind:this={panel}
  class={['panel', { open: selection }]}
  tabindex="0"
  aria-label={t('description')}
  onkeydown={({ key }) => key === 'Escape' && dismiss()}
>
  <div class="about">
    <LiveRegion>
      {#if selection}
        <code>{selection.key}</code>
        {isExampleState ? t(`${example!}Means`) : translator.translate(stateTexts, selection.key)}
      {:else}{t('choose')}{/if}
    </LiveRegion>
    {#if selection}
      {const { key } = $derived(selection)}
      {#each listImplementationNames(key) as name (name)}
        <button
          aria-pressed={name === selection.name}
          onclick={() => (demo.selection = { key, name })}
        >
          {name}
        </button>
      {/each}
    {/if}
  </div>
  {#if selection?.name}
    <div class="source wrap-anywhere" dir="ltr" data-source>
      <LiveRegion class="stack">
        {#each sources[selection.name] as { location, tokens } (location)}
          <figure>
            <figcaption>{location}</figcaption>
            <pre>{#each tokens as { text, kind }, index (index)}<span class={kind}>{text}</span
                >{/each}</pre>
          </figure>
        {/each}
      </LiveRegion>
    </div>
  {/if}
  {#if selection}<div class="close">
      <Button icon={cross} label={t('close')} onclick={dismiss} />
    </div>{/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em 1em;
    padding-inline-end: 58px;
    font-size: 0.88em;
  }
  .about {
    flex: 2 1 18em;
    min-width: 0;
  }
  code {
    color: var(--brand);
    font-weight: 700;
  }
  button {
    min-height: 26px;
    margin: 0.3em 0.15em 0;
    border: 1px solid var(--soft);
    border-radius: 8px;
    background: var(--paper);
    color: inherit;
    font: 0.85em monospace;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  [aria-pressed='true'] {
    outline: 2px solid var(--brand);
    font-weight: 700;
  }
  .source {
    flex: 3 1 26em;
    min-width: 0;
    font: 0.8em/1.2 monospace;
  }
  pre {
    margin: 0;
    font: inherit;
    white-space: pre-wrap;
  }
  figcaption,
  .comment {
    color: var(--soft);
  }
  .keyword,
  .operator {
    color: var(--brand);
  }
  .stringLiteral,
  .numericLiteral {
    color: var(--good);
  }
  .close {
    --button-padding: 0;
    position: absolute;
    inset-block-start: 7px;
    inset-inline-end: 7px;
  }
  /* On a phone the panel stays in view while the game and the diagram scroll. */
  @media (max-width: 56rem) and (min-height: 30rem) {
    section.open {
      position: sticky;
      /* Media queries ignore enlarged text, so min() also turns sticking off below 30rem. */
      bottom: min(var(--bar-height) + 6px, (100vh - 30rem) * 100);
      z-index: 1;
      max-height: 24dvh;
      border-color: var(--brand);
      overflow-y: auto;
    }
  }
</style>
