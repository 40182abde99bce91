<!-- @component What the site adds to one area of the result dialog. It is loaded on the first win. -->
<script lang="ts">
  import { dueTexts } from '$messages/due';
  import { gameTexts } from '$messages/game';
  import { siteTexts } from '$messages/site';
  import { winTexts } from '$messages/win';
  import { useWonGame } from '$lib/board/context.svelte';
  import { getClickPoint } from '$lib/board/input';
  import type { ResultArea } from '$lib/board/result/GameOver.svelte';
  import { getSeatAppearances } from '$lib/board/seatAppearance';
  import { BUILT_IN_DECKS, COVER_ICONS, isBuiltIn, type BuiltInId } from '$lib/decks/builtIn';
  import { getDeckKind } from '$lib/decks/kind';
  import NewStickers from '$lib/features/album/NewStickers.svelte';
  import DailyStreak from '$lib/features/challenges/DailyStreak.svelte';
  import { createSharedResult, findOtherFirstResult } from '$lib/features/challenges/firstResults';
  import ResultComparison from '$lib/features/challenges/ResultComparison.svelte';
  import ShareDeal from '$lib/features/challenges/ShareDeal.svelte';
  import LevelPassed from '$lib/features/levels/LevelPassed.svelte';
  import { hasPassedAnyLevel, readLevelProgress } from '$lib/features/levels/progress';
  import { getSeatProfiles } from '$lib/features/players/appearance.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import { local } from '$lib/features/players/stores';
  import DoneForToday from '$lib/features/practice/DoneForToday.svelte';
  import NewRecord from '$lib/features/progress/NewRecord.svelte';
  import { isSolo } from '$lib/game/state';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import { play, tiles, trophy } from '$lib/ui/icons';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { getIconUrl, getSiteUrl } from '$lib/ui/urls';
  import type { SiteGame } from './siteGame.svelte';
  import SiteTask from './SiteTask.svelte';

  let { area, site }: { area: ResultArea; site: SiteGame } = $props();

  const DECK_IDS = Object.keys(BUILT_IN_DECKS) as BuiltInId[];

  const t = useTexts(winTexts, siteTexts);
  const dueText = useTexts(dueTexts);
  const { state, loaded, session, isCalm } = useWonGame();
  const { daily, rival, isDue, task, level, isFromLink, seated } = loaded.game;
  const { own } = loaded.deck;
  // Another tab may have won the same deal since it was dealt here.
  const isRetry =
    loaded.game.isRetry ||
    Boolean(findOtherFirstResult(createSharedResult(state), local, state.deal));
  const result = createSharedResult(state, isRetry);
  const isAllForToday = Boolean(isDue && !session.createNextGame().game.isDue);
  /** After a lesson or an own deck, the result offers nothing that leads away from it. */
  const isFreePlay = isBuiltIn(state.deal.deck) && !task && !level;
  const isInvitedToLevels = isFreePlay && !daily && !hasPassedAnyLevel(readLevelProgress(local));
  /** "Other pictures" cycles through the built-in decks. */
  const nextDeck = DECK_IDS[DECK_IDS.indexOf(state.deal.deck as BuiltInId) + 1] ?? DECK_IDS[0];
  const seats = getSeatAppearances(state.deal.seats, getSeatProfiles(seated), useTexts(gameTexts));
  const names = state.deal.seats[1] === 'person' ? seats.map(({ name }) => name) : [];

  function playNextDeck(click: MouseEvent): void {
    if (!isFromLink) settings.change({ deck: nextDeck });
    site.session.open({ nextDeck }, getClickPoint(click));
  }
</script>

{#snippet share()}
  <ShareDeal
    {result}
    getDeckLink={async (deck) => (await import('./otherDecks')).createDeckLinkParts(deck)}
  />
{/snippet}

{#if task}<SiteTask {area} />{/if}
{#if level}<LevelPassed {area} open={site.session.open} />{/if}
{#if area === 'summary'}
  {#if isAllForToday}<DoneForToday />{/if}
  {#if rival && !isCalm}
    {const first = findOtherFirstResult(rival, local, state.deal)}
    <ResultComparison {rival} own={first ?? result} isEarlier={Boolean(first && isRetry)} />
  {/if}
  {#if daily}<DailyStreak date={daily} />{/if}
  {#if !isCalm && !task}<NewRecord broken={site.rewards?.brokenRecords ?? []} />{/if}
  {#if site.rewards?.stickers.length}<NewStickers stickers={site.rewards.stickers} {names} />{/if}
{:else if area === 'next' && isAllForToday}
  <Button href={getSiteUrl('menu/')} tone="primary">{t('menu')}</Button>
{:else if area === 'next' && isDue}
  <Button
    icon={play}
    tone="primary"
    onclick={(click) => session.playAgain({}, getClickPoint(click))}
  >
    {dueText('next')}
  </Button>
{:else if area === 'next' && isFreePlay}
  <Button onclick={playNextDeck}>
    <img src={getIconUrl(COVER_ICONS[nextDeck][0])} alt="" />
    {t('otherPictures')}
  </Button>
{:else if area === 'offers'}
  {#if !task && own && getDeckKind(own.id) === 'shared'}
    <Lazy load={() => import('../ReceivedDeckOffer.svelte')}>
      {#snippet children({ default: ReceivedDeckOffer })}<ReceivedDeckOffer {own} />{/snippet}
    </Lazy>
  {/if}
  {#if !isAllForToday}
    <div class="row fill">
      {#if daily}{@render share()}{/if}
      {#if isInvitedToLevels}
        <Button href={getSiteUrl('levels/')} icon={trophy} tone="accent">{t('tryLevels')}</Button>
      {/if}
      <Button href={getSiteUrl('menu/')} icon={tiles}>{t('menu')}</Button>
    </div>
  {/if}
{:else if area === 'more' && isSolo(state) && !daily && !level}
  {@render share()}
{/if}

<style>
  .row {
    --button-padding: 0.5em;
    gap: 10px 8px;
  }
  img {
    width: 1.5em;
    height: 1.5em;
    vertical-align: middle;
  }
</style>
