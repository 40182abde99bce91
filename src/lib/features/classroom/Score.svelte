<script lang="ts">
  import { lessonTexts } from '$messages/lesson';
  import type { GameLog } from '$lib/game/log';
  import { marksOf, scoreOf } from '$lib/game/marks';
  import { useTexts } from '$lib/i18n/context';

  let { log }: { log: GameLog } = $props();

  const t = useTexts(lessonTexts);
  const marks = $derived(marksOf(log));
  const right = $derived(marks.filter(({ isRight }) => isRight).length);
</script>

<!-- The score of a won game, as the teacher gets it. -->
<p>
  {t('yourScore', { score: scoreOf(marks) })}<br />
  {t('pairsRight', { right, pairs: marks.length })}
</p>
