<!-- @component One level on the map: a round link with its number, twists and stars. -->
<script lang="ts">
  import { commonTexts } from '$messages/common';
  import { gameTexts } from '$messages/game';
  import { levelTexts } from '$messages/level';
  import { mapTexts } from '$messages/map';
  import Stars from '$lib/board/Stars.svelte';
  import { getStickerUrl } from '$lib/features/players/appearance.svelte';
  import { players } from '$lib/features/players/players.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import { useTexts } from '$lib/i18n/context';
  import Icon from '$lib/ui/Icon.svelte';
  import { check } from '$lib/ui/icons';
  import { getIconUrl, getSiteUrl } from '$lib/ui/urls';
  import { listTwists, TWIST_ICONS, type Level } from './levels';
  import { LEVELS_PER_WORLD } from './progress';

  interface Props {
    level: Level;
    /** Undefined until the level is passed. */
    stars: number | undefined;
    isCurrent: boolean;
  }

  let { level, stars, isCurrent }: Props = $props();

  const t = useTexts(levelTexts, mapTexts, commonTexts);
  const gameText = useTexts(gameTexts);
  const twists = $derived(listTwists(level));
  const isPassed = $derived(stars !== undefined);
  const shownStars = $derived(settings.current.calm ? 0 : (stars ?? 0));
  const label = $derived(
    [
      t('title', { number: level.number }),
      t('pairCount', { count: level.pairs }),
      ...twists.map((twist) => t(twist)),
      ...(isPassed
        ? [shownStars ? gameText('starCount', { count: shownStars }) : t('passed')]
        : []),
    ].join(', '),
  );
</script>

<a
  href={getSiteUrl(`?level=${level.number}`)}
  data-level={level.number}
  data-stars={stars}
  aria-current={isCurrent ? 'step' : undefined}
  aria-label={label}
  title={label}
>
  {level.number}
  {#if isCurrent}
    <img class="above player" src={getStickerUrl(players.current.picture)} alt="" />
  {:else if level.number % LEVELS_PER_WORLD === 0}
    <img class="above" src={getIconUrl('crown')} alt="" />
  {/if}
  <span class="twists">
    {#each twists as twist (twist)}<img src={getIconUrl(TWIST_ICONS[twist])} alt="" />{/each}
  </span>
  {#if isPassed}
    <span class="result" aria-hidden="true">
      {#if shownStars}<Stars count={shownStars} />{:else}<Icon path={check} />{/if}
    </span>
  {/if}
</a>

<style>
  a {
    position: relative;
    display: grid;
    place-items: center;
    width: 2.5em;
    height: 2.5em;
    border: 2px solid var(--deck-back);
    border-radius: 50%;
    background: var(--surface);
    box-shadow: 0 4px 0 #0003;
    color: var(--ink);
    font-size: 1.2em;
    text-decoration: none;
    scroll-margin-block: 8rem 2rem;
    transition: scale 0.15s;
  }
  [data-stars] {
    background: var(--deck-back);
    color: #fff;
  }
  [aria-current] {
    border: 3px solid #fff;
    background: var(--back);
    color: #fff;
    font-size: 1.5em;
  }
  a > * {
    position: absolute;
  }
  .above {
    bottom: 84%;
    width: 1.3em;
  }
  .player {
    width: 1.6em;
    filter: drop-shadow(0 2px 1px #0005);
    /* The animation ends within five seconds, so that it needs no pause button. */
    animation: hop 0.4s ease-out 10 alternate;
  }
  .twists {
    inset-inline-start: 82%;
    display: grid;
  }
  .twists img {
    width: 1.15em;
    padding: 0.12em;
    border-radius: 50%;
    background: #fff;
    box-shadow: 0 1px 2px #0005;
  }
  .result {
    top: 86%;
    display: flex;
    padding: 0.1em 0.25em;
    border-radius: 1em;
    background: var(--surface);
    color: var(--good);
    font-size: 0.7em;
  }
  @media (prefers-reduced-motion: no-preference) {
    a:hover {
      scale: 1.1;
    }
  }
  @keyframes hop {
    to {
      translate: 0 -25%;
    }
  }
</style>
