<script lang="ts">
  import { useSelector } from '@xstate/svelte';
  import { onMount } from 'svelte';
  import { onNavigate, replaceState } from '$app/navigation';
  import { openGame } from '$lib/site/games/openGame';
  import { SiteGame } from '$lib/site/games/siteGame.svelte';
  import { siteCast } from '$lib/site/players/cast';
  import { translator } from '$lib/site/shell/language.svelte';
  import Notices from '$lib/site/shell/Notices.svelte';
  import { prepareOffline } from '$lib/site/shell/offline';
  import { settings } from '$lib/site/shell/settings.svelte';
  import FullGame from '$lib/board/FullGame.svelte';
  import Button from '$lib/components/Button.svelte';
  import { soundOff, soundOn } from '$lib/components/icons';
  import Lazy from '$lib/components/Lazy.svelte';
  import { scripts } from '$lib/components/live.svelte';
  import { boardKey } from '$lib/decks/deck';
  import { pairCount } from '$lib/game/deal';
  import type { Setup } from '$lib/play/dealing';
  import { readLink, withoutLink } from '$lib/play/link';
  import { useTexts } from '$lib/text/context';
  import { gameTexts } from '$messages/game';
  import Banners from './Banners.svelte';
  import Header from './Header.svelte';
  import Undo from './Undo.svelte';

  const t = useTexts(gameTexts);

  let Occasion: typeof import('./Occasion.svelte').default | undefined = $state.raw();

  // The note on a shared deal comes with its board, which it would otherwise push down.
  const site = new SiteGame(async (request) => {
    const opened = await openGame(request);
    if (!opened.game.deal.ranked) Occasion = (await import('./Occasion.svelte')).default;
    return opened;
  });
  const { game } = site;
  // Kept while the next game loads, so that a calm one stays calm meanwhile.
  const setup = useSelector(game.actor, ({ context }) => context.setup as Setup | undefined);
  const isOver = useSelector(game.actor, (snapshot) => snapshot.matches('gameOver'));

  let Additions: typeof import('./Additions.svelte').default | undefined = $state.raw();

  const loadAdditions = async (): Promise<unknown> =>
    (Additions = (await import('./Additions.svelte')).default);

  const { sound } = $derived(settings.current);
  /** A link's options hold over the settings. */
  const { calm, numbers, speak } = $derived({ ...settings.current, ...$setup?.game.options });
  const best = $derived(
    $setup && site.records[boardKey($setup.deck.id, pairCount($setup.game.deal))],
  );
  const hasRecordings = $derived($setup?.deck.pairs.flat().some((face) => face.sound));

  function settleAddress(): void {
    const bare = withoutLink(new URL(location.href));
    if (bare.href !== location.href) replaceState(bare, {});
    prepareOffline();
  }

  // Pausing saves, and the next page reads what is saved before this one is taken down.
  onNavigate(({ from, to }) => {
    if (from?.route.id !== to?.route.id) game.offer({ type: 'PAUSE' });
  });

  onMount(() => {
    game.actor.on('dealt', settleAddress);
    return site.start();
  });
</script>

<svelte:head><title>Memory Match</title></svelte:head>
<svelte:window onhashchange={() => readLink(new URL(location.href)) && game.open()} />

<FullGame
  {game}
  cast={siteCast($setup?.game.seated)}
  isCalm={calm}
  isNumbered={numbers}
  best={best ?? {}}
>
  {#snippet header()}<Header />{/snippet}
  {#snippet notes()}
    <Notices />
    <Banners {game} />
    {#if Occasion && $setup}<Occasion game={$setup.game} isCalm={calm} />{/if}
    {#if $isOver && !Additions}<Lazy load={loadAdditions} />{/if}
    {#if sound || speak || hasRecordings}
      <Lazy load={() => import('$lib/audio/Sound.svelte')}>
        {#snippet children({ default: Sound })}
          <Sound
            {game}
            wishes={{ hasTones: sound, speaks: speak, isCalm: calm, language: translator.language }}
          />
        {/snippet}
      </Lazy>
    {/if}
  {/snippet}
  {#snippet aside()}<Undo {game} />{/snippet}
  {#snippet tools()}
    <Button
      icon={sound ? soundOn : soundOff}
      label={t('sound')}
      pressed={sound}
      disabled={!scripts.areLive}
      onclick={() => settings.change({ sound: !sound })}
    />
  {/snippet}
  {#snippet additions(place)}
    {#if Additions}<Additions {place} {site} isCalm={calm} />{/if}
  {/snippet}
</FullGame>
