<!-- @component What a passed level adds to one area of the result dialog. -->
<script lang="ts">
  import { levelResultTexts } from '$messages/levelResult';
  import { nameTexts } from '$messages/name';
  import { useWonGame } from '$lib/board/context.svelte';
  import { getClickPoint } from '$lib/board/input';
  import type { ResultArea } from '$lib/board/result/GameOver.svelte';
  import { COVER_ICONS } from '$lib/decks/builtIn';
  import { local } from '$lib/features/players/stores';
  import type { Point } from '$lib/game/doubleTap';
  import { useTexts } from '$lib/i18n/context';
  import type { DealLink } from '$lib/session/link';
  import Button from '$lib/ui/Button.svelte';
  import { play } from '$lib/ui/icons';
  import { getIconUrl, getSiteUrl } from '$lib/ui/urls';
  import { findLevel } from './levels';
  import { findJumpLevel, readLevelProgress } from './progress';

  let { area, open }: { area: ResultArea; open: (link: DealLink, point?: Point) => void } =
    $props();

  const t = useTexts(levelResultTexts, nameTexts);
  const { level, options } = useWonGame().loaded.game;
  const { deck } = findLevel(level!)!;
  const next = findLevel(level! + 1);
  const jump = findJumpLevel(readLevelProgress(local));
  const [leftIcon, rightIcon] = COVER_ICONS[deck];

  const openLevel = (number: number, click: MouseEvent): void =>
    open({ level: number, options }, getClickPoint(click));
</script>

{#if area === 'summary' && next?.deck !== deck}
  <div class="world" data-deck={deck} data-world-done>
    {#each [leftIcon, 'crown', rightIcon] as icon, index (icon)}
      <img src={getIconUrl(icon)} alt="" style:--index={index} />
    {/each}
    <p>{t('worldDone', { name: t(deck) })}</p>
  </div>
{:else if area === 'reward' && next}
  <div class="main-action">
    <Button icon={play} tone="primary" onclick={(click) => openLevel(next.number, click)}>
      {t('next')}
    </Button>
  </div>
  {#if jump}
    <Button tone="accent" onclick={(click) => openLevel(jump, click)}>{t('jump')}</Button>
  {/if}
{:else if area === 'next'}
  <Button href={getSiteUrl('levels/')} tone={next ? 'plain' : 'primary'}>{t('allLevels')}</Button>
{/if}

<style>
  .world {
    width: 100%;
    padding: 0.6em;
    border-radius: var(--radius);
    background: var(--deck-background);
  }
  img {
    width: 2.2em;
    margin-inline: 0.2em;
    animation: jump 0.7s calc(var(--index) * 0.15s) 4 ease-in-out;
  }
  img:nth-child(2) {
    width: 3em;
  }
  @keyframes jump {
    40% {
      translate: 0 -25%;
      rotate: 8deg;
    }
  }
</style>
