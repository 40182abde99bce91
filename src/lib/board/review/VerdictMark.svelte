<script lang="ts">
  import { winTexts } from '$messages/win';
  import type { Verdict } from '$lib/game/verdicts';
  import Icon from '$lib/ui/Icon.svelte';
  import { bulb, check, clover, cross, dot } from '$lib/ui/icons';
  import { useTexts } from '$lib/i18n/context';

  /** `isMove` is set when the icon stands for one move, and not for an entry of the legend. */
  let { verdict, isMove = false }: { verdict: Verdict; isMove?: boolean } = $props();

  const t = useTexts(winTexts);
  const ICONS = { recalled: check, lucky: clover, explored: dot, slip: cross, hinted: bulb };
</script>

<span class={verdict} data-verdict={isMove ? verdict : undefined} title={t(verdict)}>
  <Icon path={ICONS[verdict]} />
</span>

<style>
  span {
    --icon-size: 0.95em;
    --icon-stroke: 3;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.3em;
    height: 1.5em;
    border-radius: 0.35em;
    background: #eadcc0;
    color: var(--dark-ink);
  }
  .recalled {
    background: #0b8459;
    color: #fff;
  }
  .lucky {
    background: var(--accent);
  }
  .slip {
    background: #c02844;
    color: #fff;
  }
  .hinted {
    background: #cfc1ff;
  }
</style>
