<script lang="ts">
  import type { LineProblem } from '../../../lists/options';
  import type { List } from '../../../lists/read';
  import { LIMITS } from '../../../decks/model';
  import { useTexts } from '../../../text/context';
  import { listTexts } from '$messages/list';
  import Alerts from '../Alerts.svelte';
  import { quoted } from './quoted';

  let { list, leftovers }: { list: List; leftovers: LineProblem[] } = $props();

  const QUOTED_LENGTH = 60;
  /** More would push the Separator field, which is the likely cure, out of sight. */
  const MOST_NAMED = 12;

  const t = useTexts(listTexts);

  const worded = ({ fault, line, text }: LineProblem): string =>
    t(fault, { line, sideLength: LIMITS.sideLength, text: quoted(text, QUOTED_LENGTH) });

  const problems = $derived([...list.problems, ...leftovers]);
  const messages = $derived([
    ...(list.unclearCard ? [t('unclearCard', { text: quoted(list.unclearCard) })] : []),
    ...problems
      .slice(0, MOST_NAMED)
      .map((problem, index) =>
        index < list.problems.length ? worded(problem) : `${t('earlierList')} ${worded(problem)}`,
      ),
    ...(problems.length > MOST_NAMED
      ? [t('moreLines', { count: problems.length - MOST_NAMED })]
      : []),
  ]);
</script>

<Alerts {messages} />
