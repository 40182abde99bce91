<!-- @component Runs the game on the site, with the player's settings, records and features. -->
<script lang="ts">
  import { onMount, type Component } from 'svelte';
  import { onNavigate, replaceState } from '$app/navigation';
  import { gameTexts } from '$messages/game';
  import { siteTexts } from '$messages/site';
  import { provideGame, type FaceViews } from '$lib/board/context.svelte';
  import GameScreen from '$lib/board/GameScreen.svelte';
  import { isBuiltIn } from '$lib/decks/builtIn';
  import { getBoardKey } from '$lib/decks/deck';
  import { albumFormat } from '$lib/features/album/album';
  import type LevelBarComponent from '$lib/features/levels/LevelBar.svelte';
  import { getSeatProfiles } from '$lib/features/players/appearance.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import type { Settings } from '$lib/features/players/settingsFormat';
  import { local } from '$lib/features/players/stores';
  import { countPairs } from '$lib/game/deal';
  import { useTexts } from '$lib/i18n/context';
  import type { LoadedGame } from '$lib/session/dealing';
  import { readLink, removeLinkParts } from '$lib/session/link';
  import Button from '$lib/ui/Button.svelte';
  import { tiles } from '$lib/ui/icons';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Logo from '$lib/ui/Logo.svelte';
  import Notices from '$lib/ui/Notices.svelte';
  import { getIconUrl, getSiteUrl } from '$lib/ui/urls';
  import { prepareOffline } from '../offline';
  import Banners from './Banners.svelte';
  import { openGame } from './openGame';
  import { gameStore } from './savedGames';
  import { SiteGame } from './siteGame.svelte';

  const t = useTexts(siteTexts, gameTexts);

  let faceViews: FaceViews | undefined = $state.raw();
  let ChallengeNote: Component<{ game: LoadedGame['game'] }> | undefined = $state.raw();
  let LevelBar: typeof LevelBarComponent | undefined = $state.raw();
  let levelBar: LevelBarComponent | undefined = $state();
  let ResultExtras: typeof import('./ResultExtras.svelte').default | undefined = $state.raw();

  const loadResultExtras = async (): Promise<unknown> =>
    (ResultExtras = (await import('./ResultExtras.svelte')).default);

  const site = new SiteGame(async (request) => {
    const opened = await openGame(request);
    // Levels and built-in decks have only drawings, which the board can show by itself.
    if (!opened.game.level && !isBuiltIn(opened.deck.id)) {
      faceViews = (await import('./otherDecks')).faceViews;
    }
    // These are loaded with the game, because they would push the board down if they came later.
    if (opened.game.level) {
      LevelBar = (await import('$lib/features/levels/LevelBar.svelte')).default;
    } else if (!opened.game.deal.ranked) {
      ChallengeNote = (await import('$lib/features/challenges/ChallengeNote.svelte')).default;
    }
    return opened;
  });
  const { session } = site;

  /** Options from the game's link override the player's settings. */
  const getOptions = (loaded: LoadedGame | undefined): Omit<Settings, 'look'> => ({
    ...settings.current,
    ...loaded?.game.options,
  });

  const game = provideGame(session, (loaded) => {
    const { calm, numbers } = getOptions(loaded);
    // A level is calm or not from its deal on, whatever the setting is now.
    const isCalm = loaded?.game.level ? !loaded.game.deal.hasHearts : calm;
    return { isCalm, isNumbered: numbers, faceViews };
  });
  const loaded = $derived(game.lastLoaded);
  const level = $derived(loaded?.game.level);
  const { sound: hasTones, speak: hasSpeech } = $derived(getOptions(loaded));
  const profiles = $derived(
    loaded?.game.options?.whiteboard
      ? {
          iconUrl: getIconUrl,
          names: loaded.game.deal.seats.map((_, seat) => t('team', { number: seat + 1 })),
        }
      : getSeatProfiles(loaded?.game.seated),
  );
  const hasRecordings = $derived(loaded?.deck.pairs.flat().some((face) => face.sound));
  const boardKey = $derived(
    loaded && getBoardKey(loaded.deck.id, countPairs(loaded.game.deal), loaded.game.deal.twoBacks),
  );
  // A task shows no record, because on a shared device it would be another pupil's.
  const best = $derived(loaded?.game.task ? {} : (site.records[boardKey ?? ''] ?? {}));
  // Every win earns a sticker. A player whose wins are older than the album has records.
  const hasWon = $derived(
    Boolean(
      loaded && (site.rewards || Object.keys(site.records).length || local.read(albumFormat)),
    ),
  );

  // The game is paused, and so saved, now: the next page reads it before this one is destroyed.
  onNavigate(({ from, to }) => {
    if (from?.route.id !== to?.route.id) session.sendIfAllowed({ type: 'PAUSE' });
  });

  onMount(() => {
    session.actor.on('dealt', () => {
      const url = removeLinkParts(new URL(location.href));
      if (url.href !== location.href) replaceState(url, {});
      prepareOffline();
    });
    return site.start();
  });
</script>

<svelte:window onhashchange={() => readLink(new URL(location.href)) && session.open()} />

{#snippet levelMetrics()}
  {#if LevelBar && level}<LevelBar bind:this={levelBar} number={level} />{/if}
{/snippet}

<GameScreen
  metrics={level ? levelMetrics : undefined}
  adjustStatus={levelBar?.adjustStatus}
  {profiles}
  {best}
  isNewcomer={!hasWon}
  hasHand={!hasWon && settings.current.calm}
  bind:isSoundOn={() => hasTones, (sound) => settings.change({ sound })}
  canUndo={(id) => gameStore.listUnfinished().some((saved) => saved.id === id)}
  onundo={(id) => session.open({ game: id })}
>
  {#snippet header()}
    <header>
      <h1 class="visually-hidden" tabindex="-1"><Logo /></h1>
      <nav aria-label={t('navigation')}>
        <Button href={getSiteUrl('menu/')} icon={tiles}>{t('menu')}</Button>
      </nav>
      <!-- Until the first win, the status gives the rule. -->
      <p class="muted">{hasWon ? t('rule') : ''}</p>
    </header>
  {/snippet}
  {#snippet banners()}
    <Notices />
    <Banners />
    {#if ChallengeNote && loaded && !level}<ChallengeNote game={loaded.game} />{/if}
    {#if game.snapshot.matches('gameOver') && !ResultExtras}<Lazy load={loadResultExtras} />{/if}
    {#if hasTones || hasSpeech || hasRecordings}
      <Lazy load={() => import('$lib/board/GameSounds.svelte')}>
        {#snippet children({ default: GameSounds })}<GameSounds {hasTones} {hasSpeech} />{/snippet}
      </Lazy>
    {/if}
  {/snippet}
  {#snippet resultExtras(area)}
    {#if ResultExtras}<ResultExtras {area} {site} />{/if}
  {/snippet}
</GameScreen>

<style>
  header,
  nav {
    --button-padding: 0.55em;
    display: grid;
  }
  p {
    display: none;
  }
  @media (min-aspect-ratio: 5 / 4) and (min-height: 34rem) {
    header {
      grid-template-columns: 1fr auto;
      align-items: center;
      gap: 0.4em;
      width: 100%;
    }
    h1 {
      all: unset;
      /* The name always has two lines, so that nothing moves when the font arrives. */
      width: min-content;
    }
    p {
      display: block;
      grid-column: span 2;
      min-height: 1.3em;
      font-size: 0.8em;
    }
  }
</style>
