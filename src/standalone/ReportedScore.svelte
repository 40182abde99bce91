<!-- @component Tells the pupil which score the learning platform has received. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { lessonTexts } from '$messages/lesson';
  import { useWonGame } from '$lib/board/context.svelte';
  import type { ScormReporter } from '$lib/features/classroom/export/scorm/reporter';
  import type { PageData } from '$lib/features/classroom/export/webPage';
  import Score from '$lib/features/classroom/tasks/Score.svelte';
  import { getPercentRight, markPairs } from '$lib/game/verdicts';
  import { useTexts } from '$lib/i18n/context';
  import { isGraded } from './pageGame';

  let { page, reporter }: { page: PageData; reporter: ScormReporter } = $props();

  const t = useTexts(lessonTexts);
  const { state, loaded, isCalm } = useWonGame();
  const score = getPercentRight(markPairs(state));
  const best = untrack(() => reporter.getBestScore());
  const attempt = untrack(() => reporter.getTryNumber(state.deal.seed));
  const passMark = $derived(page.passMark ?? 0);
</script>

{#if !isGraded(loaded, page)}
  <p class="note">{t('notRecorded')}</p>
{:else if !isCalm}
  <Score />
  {#if best !== undefined}
    {#if attempt > 1}<p class="note">{t('tryReported', { attempt })}</p>{/if}
    {#if best > score}<p class="note">{t('bestCounts', { score: best })}</p>{/if}
    {#if best < passMark}<p class="note">{t('toPass', { score: passMark })}</p>{/if}
  {/if}
{/if}
