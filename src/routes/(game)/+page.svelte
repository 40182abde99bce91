<script lang="ts">
  import { useSelector } from '@xstate/svelte';
  import { onMount } from 'svelte';
  import { onNavigate, replaceState } from '$app/navigation';
  import { openGame } from '$lib/app/game/openGame';
  import { SiteGame } from '$lib/app/game/siteGame.svelte';
  import { siteCast } from '$lib/features/players/cast';
  import { translator } from '$lib/i18n/language.svelte';
  import Notices from '$lib/ui/Notices.svelte';
  import { prepareOffline } from '$lib/app/offline';
  import { settings } from '$lib/features/players/settings.svelte';
  import FullGame from '$lib/board/FullGame.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { soundOff, soundOn } from '$lib/ui/icons';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { scripts } from '$lib/ui/live.svelte';
  import { boardKey } from '$lib/decks/deck';
  import { pairCount } from '$lib/game/deal';
  import type { LoadedGame } from '$lib/session/dealing';
  import { readLink, withoutLink } from '$lib/session/link';
  import { useTexts } from '$lib/i18n/context';
  import { gameTexts } from '$messages/game';
  import Banners from '$lib/app/game/Banners.svelte';
  import Header from '$lib/app/game/Header.svelte';
  import Undo from '$lib/app/game/Undo.svelte';

  const t = useTexts(gameTexts);

  let Occasion: typeof import('$lib/features/challenges/ChallengeNote.svelte').default | undefined =
    $state.raw();

  // The note on a shared deal comes with its board, which it would otherwise push down.
  const site = new SiteGame(async (request) => {
    const opened = await openGame(request);
    if (!opened.game.deal.ranked)
      Occasion = (await import('$lib/features/challenges/ChallengeNote.svelte')).default;
    return opened;
  });
  const { game } = site;
  // Kept while the next game loads, so that a calm one stays calm meanwhile.
  const setup = useSelector(game.actor, ({ context }) => context.setup as LoadedGame | undefined);
  const isOver = useSelector(game.actor, (snapshot) => snapshot.matches('gameOver'));

  let Additions: typeof import('$lib/app/game/Additions.svelte').default | undefined = $state.raw();

  const loadAdditions = async (): Promise<unknown> =>
    (Additions = (await import('$lib/app/game/Additions.svelte')).default);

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
