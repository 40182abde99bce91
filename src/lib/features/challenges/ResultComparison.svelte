<script lang="ts">
  import { formatResult } from './resultText';
  import { compareRivals } from '$lib/game/scoring';
  import type { Rival } from '$lib/session/savedGame';
  import { useTexts } from '$lib/i18n/context';
  import { winTexts } from '$messages/win';

  interface Props {
    rival: Rival;
    own: Rival;
    /** The player's result is from an earlier game on this board. */
    isEarlier: boolean;
    isCalm?: boolean;
  }

  let { rival, own, isEarlier, isCalm }: Props = $props();

  const t = useTexts(winTexts);
  const order = $derived(compareRivals(own, rival));
  const { name = '' } = $derived(rival);
</script>

<div>
  {#if !isCalm}<p class="verdict">{t(order < 0 ? 'ahead' : order > 0 ? 'behind' : 'level')}</p>{/if}
  <p>{t(isEarlier ? 'yourFirst' : 'you', { result: formatResult(own, t) })}</p>
  <p>{t(name ? 'namedFriend' : 'friend', { name, result: formatResult(rival, t) })}</p>
</div>

<style>
  div {
    width: 100%;
    padding: 0.3em;
    border: 2px solid var(--brand);
    border-radius: 14px;
    font-size: 0.9em;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .verdict {
    color: var(--brand);
    font-size: 1.1em;
  }
</style>
