<script lang="ts">
  import { untrack } from 'svelte';
  import type { Place } from '$lib/board/result/places';
  import { isSolo } from '$lib/game/table';
  import NewStickers from '$lib/site/album/NewStickers.svelte';
  import type { SiteGame } from '$lib/site/games/siteGame.svelte';
  import OtherPictures from './OtherPictures.svelte';
  import Praise from './Praise.svelte';
  import ShareDeal from './ShareDeal.svelte';

  let { place, site, isCalm }: { place: Place; site: SiteGame; isCalm: boolean } = $props();

  // Read once: this is about the game that was won, also in the moment when the next is dealt.
  const { game } = untrack(() => site);
  const snapshot = game.actor.getSnapshot();
  const setup = game.setupOf(snapshot)!;
  const table = snapshot.context;
</script>

<!-- What the site adds to the result, alone or at a table. It loads while the win is celebrated. -->
{#if place === 'news'}
  {const broken = $derived(site.winnings?.brokenRecords ?? [])}
  <Praise {broken} daily={setup.game.daily} log={table} {isCalm} />
{:else if place === 'reward' && site.winnings?.stickers.length}
  <NewStickers stickers={site.winnings.stickers} />
{:else if place === 'next'}
  <OtherPictures {game} played={setup.game} />
{:else if place === 'more' && isSolo(table)}
  <ShareDeal {setup} log={table} {isCalm} />
{/if}
