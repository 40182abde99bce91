<script lang="ts">
  import { progressTexts } from '$messages/progress';
  import Stars from '$lib/board/Stars.svelte';
  import { parseBoardKey } from '$lib/decks/deck';
  import { getStars } from '$lib/game/scoring';
  import { useTexts } from '$lib/i18n/context';
  import { formatTime } from '$lib/i18n/format';
  import UserText from '$lib/ui/UserText.svelte';
  import type { Records } from './records';

  let { records, formatBoard }: { records: Records; formatBoard: (key: string) => string } =
    $props();

  const t = useTexts(progressTexts);
  const rows = $derived(
    Object.entries(records)
      .map(([key, best]) => ({ key, ...best, ...parseBoardKey(key) }))
      .sort((a, b) => (a.ownDeck ?? '').localeCompare(b.ownDeck ?? '') || a.pairs - b.pairs),
  );
</script>

<section class="panel">
  <h2>{t('records')}</h2>
  <table>
    <thead>
      <tr>
        {#each ['board', 'bestMoves', 'bestTime'] as const as column (column)}
          <th scope="col">{t(column)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { key, pairs, moves, time } (key)}
        <tr>
          <th scope="row" class="wrap-anywhere"><UserText text={formatBoard(key)} /></th>
          <td><span class="single-row"><Stars count={getStars(pairs, moves)} /> {moves}</span></td>
          <td>{formatTime(time)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  /* With enlarged text the table scrolls, so that no word is broken. */
  section {
    overflow-x: auto;
  }
  th:first-child {
    min-width: 5.5em;
  }
  thead {
    font-size: 0.85em;
  }
  span {
    gap: 0.4em;
  }
</style>
