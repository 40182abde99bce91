<script lang="ts">
  import { untrack } from 'svelte';
  import type { Place } from '$lib/board/result/places';
  import { isSolo } from '$lib/game/state';
  import NewStickers from '$lib/features/album/NewStickers.svelte';
  import AllForToday from '$lib/features/practice/AllForToday.svelte';
  import type { SiteGame } from './siteGame.svelte';
  import { local } from '$lib/features/players/stores';
  import { firstBesides, sharedResult } from '$lib/features/challenges/firstResults';
  import Duel from '$lib/features/challenges/Duel.svelte';
  import KeepDeck from './KeepDeck.svelte';
  import NextWords from '$lib/features/practice/NextWords.svelte';
  import OtherPictures from './OtherPictures.svelte';
  import Praise from '$lib/features/progress/Praise.svelte';
  import ShareDeal from '$lib/features/challenges/ShareDeal.svelte';
  import Task from './Task.svelte';
  import Week from '$lib/features/challenges/Week.svelte';

  let { place, site, isCalm }: { place: Place; site: SiteGame; isCalm: boolean } = $props();

  // Read once: this is about the game that was won, also in the moment when the next is dealt.
  const { game } = untrack(() => site);
  const snapshot = game.actor.getSnapshot();
  const setup = game.setupOf(snapshot)!;
  const table = snapshot.context;
  const { daily, rival } = setup.game;
  // Another tab may have won this board since it was dealt here.
  const isRetry =
    setup.game.isRetry || Boolean(firstBesides(sharedResult(table), local, table.deal));
  const result = sharedResult(table, isRetry);
  const isAllForToday = Boolean(setup.game.isDue && !game.nextSetup().game.isDue);
</script>

{#snippet duel()}
  {#if rival}
    {const first = firstBesides(rival, local, table.deal)}
    <Duel {rival} own={first ?? result} isEarlier={Boolean(first && isRetry)} {isCalm} />
  {/if}
{/snippet}

<!-- What the site adds to the result, alone or at a table. It loads while the win is celebrated. -->
<Task {place} {game} {isCalm} />
{#if place === 'news'}
  {#if isAllForToday}<AllForToday />{/if}
  {#if !isCalm}{@render duel()}{/if}
  {#if daily}<Week date={daily} />{/if}
  {#if !isCalm}<Praise broken={site.winnings?.brokenRecords ?? []} log={table} />{/if}
{:else if place === 'reward' && site.winnings?.stickers.length}
  <NewStickers stickers={site.winnings.stickers} />
{:else if place === 'next' && setup.game.isDue}
  <NextWords {game} {isAllForToday} />
{:else if place === 'next' && !setup.game.task}
  <OtherPictures {game} played={setup.game} />
{:else if place === 'offers'}
  <KeepDeck own={setup.deck.own} />
{:else if place === 'more' && isSolo(table)}
  {#if isCalm}{@render duel()}{/if}
  <ShareDeal {setup} {result} {isCalm} />
{/if}
