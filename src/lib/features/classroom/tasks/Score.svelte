<script lang="ts">
  import { useWonGame } from '$lib/board/context.svelte';
  import { markPairs, getPercentRight } from '$lib/game/verdicts';
  import { useTexts } from '$lib/i18n/context';
  import { lessonTexts } from '$messages/lesson';

  const t = useTexts(lessonTexts);
  const marks = markPairs(useWonGame().state);
  const right = marks.filter(({ isRight }) => isRight).length;
</script>

<!-- The score of the won game, as it is reported to the teacher. -->
<p>
  {t('yourScore', { score: getPercentRight(marks) })}<br />
  {t('pairsRight', { right, pairs: marks.length })}
</p>
