<script lang="ts">
  import { untrack } from 'svelte';
  import { accompany } from '$lib/audio/accompany';
  import FullGame from '$lib/board/FullGame.svelte';
  import type { PageData } from '$lib/classroom/webPage';
  import Button from '$lib/components/Button.svelte';
  import { soundOff, soundOn } from '$lib/components/icons';
  import type { Series } from '$lib/play/series';
  import { provideTranslator, useTexts } from '$lib/text/context';
  import { translatorOf } from '$lib/text/translate';
  import { gameTexts } from '$messages/game';
  import UserText from '$lib/components/UserText.svelte';

  let { game, page }: { game: Series; page: PageData } = $props();

  const { name, icons, options, catalog } = untrack(() => page);
  const { calm: isCalm = false, numbers: isNumbered, speak: speaks = false } = options;
  const language = document.documentElement.lang;

  provideTranslator(translatorOf(language, catalog));
  const t = useTexts(gameTexts);

  let hasTones = $state(false);

  $effect(() => accompany(game, () => ({ hasTones, speaks, isCalm, language })));
</script>

<FullGame {game} cast={{ iconUrl: (icon) => icons[icon] }} {isCalm} {isNumbered}>
  {#snippet header()}<header><h1 tabindex="-1"><UserText text={name} /></h1></header>{/snippet}
  {#snippet tools()}
    <Button
      icon={hasTones ? soundOn : soundOff}
      label={t('sound')}
      pressed={hasTones}
      onclick={() => (hasTones = !hasTones)}
    />
  {/snippet}
</FullGame>

<style>
  header {
    width: 100%;
  }
  h1 {
    outline: 0;
    color: var(--brand);
    font-size: 1.3em;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
