<!-- @component Compares the player's result with a friend's on the same deal. -->
<script lang="ts">
  import { formatResult } from './resultText';
  import { compareSharedResults } from '$lib/game/scoring';
  import type { SharedResult } from '$lib/session/savedGame';
  import { useTexts } from '$lib/i18n/context';
  import { winTexts } from '$messages/win';

  interface Props {
    rival: SharedResult;
    own: SharedResult;
    /** Whether `own` comes from an earlier game on this deal. */
    isEarlier: boolean;
  }

  let { rival, own, isEarlier }: Props = $props();

  const t = useTexts(winTexts);
  /** The order is negative if the player's result is better than the friend's. */
  const order = $derived(compareSharedResults(own, rival));
  const { name = '' } = $derived(rival);
</script>

<div class="centred wrap-anywhere">
  <p class="outcome">{t(order < 0 ? 'ahead' : order > 0 ? 'behind' : 'level')}</p>
  <p>{t(isEarlier ? 'yourFirst' : 'you', { result: formatResult(own, t) })}</p>
  <p>{t(name ? 'namedFriend' : 'friend', { name, result: formatResult(rival, t) })}</p>
</div>

<style>
  div {
    width: 100%;
    padding: 0.3em;
    border: 2px solid var(--brand);
    border-radius: var(--radius);
    font-size: 0.9em;
    line-height: 1.2;
  }
  .outcome {
    color: var(--brand);
    font-size: 1.1em;
  }
</style>
