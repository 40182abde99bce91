<script lang="ts">
  import { untrack } from 'svelte';
  import Score from '$lib/features/classroom/Score.svelte';
  import type { Lesson } from '$lib/features/classroom/scorm/lesson';
  import type { PageData } from '$lib/features/classroom/webPage';
  import { marksOf, scoreOf } from '$lib/game/marks';
  import type { Series } from '$lib/session/series';
  import { useTexts } from '$lib/i18n/context';
  import { lessonTexts } from '$messages/lesson';
  import { counts } from './pageGame';

  let props: { game: Series<'undo'>; page: PageData; lesson: Lesson } = $props();

  const t = useTexts(lessonTexts);
  // Read once: this is about the game that was won, also in the moment when the next is dealt.
  const { game, page, lesson } = untrack(() => props);
  const snapshot = game.actor.getSnapshot();
  const log = snapshot.context;
  const score = scoreOf(marksOf(log));
  const best = lesson.best();
  const { passMark = 0 } = page;
</script>

<!-- What the platform gets of a win. -->
{#if !counts(game.setupOf(snapshot)!, page)}
  <p class="note">{t('notRecorded')}</p>
{:else if !page.options.calm}
  <Score {log} />
  {#if best !== undefined}
    {#if best > score}<p class="note">{t('bestCounts', { score: best })}</p>{/if}
    {#if best < passMark}<p class="note">{t('toPass', { score: passMark })}</p>{/if}
  {/if}
{/if}
