<!-- @component What a task adds to one area of the game screen. Render it only in a task. -->
<script lang="ts" module>
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  /** A reload continues a game without the question who is playing. Later games ask again. */
  let isReload = navigation?.type === 'reload';
</script>

<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { useGame } from '$lib/board/context.svelte';
  import type { ResultArea } from '$lib/board/result/GameOver.svelte';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import { check } from '$lib/ui/icons';
  import { handInTexts } from '$messages/handIn';
  import HandInDialog from './HandInDialog.svelte';
  import HandInForm from './HandInForm.svelte';
  import { getPupilSession, type TaskHost } from './pupilSession.svelte';
  import Score from './Score.svelte';
  import WhoIsPlaying from './WhoIsPlaying.svelte';

  interface Props {
    /** The instance for `board` also saves each try and shows the task's dialogs. */
    area: ResultArea | 'board';
    title: string;
    host: TaskHost;
    /** Offers that would give the answers away. They are shown only after the hand-in. */
    offers?: Snippet;
  }

  let { area, title, host, offers }: Props = $props();

  const t = useTexts(handInTexts);
  const game = useGame();
  const { session } = game;
  const pupils = untrack(() => getPupilSession(session, host));
  // The seed is not reactive, because the next game is dealt a moment before the result is removed.
  const { seed } = game.state.deal;
  const wonTry = $derived(pupils.wonTries.find((each) => each.seed === seed));
  const shownTry = $derived(pupils.wonTries.find((each) => each.seed === pupils.shownSeed));

  let hasStarted = $state(false);

  function start(): void {
    pupils.openTask({ isReload });
    isReload = false;
    // The pupil may have turned a card before this component was loaded.
    pupils.saveTry(title);
    hasStarted = true;
  }

  onMount(() => {
    if (area !== 'board') return;
    start();
    const subscriptions = (['flipped', 'hinted', 'won'] as const).map((type) =>
      session.actor.on(type, () => pupils.saveTry(title)),
    );
    return () => subscriptions.forEach((subscription) => subscription.unsubscribe());
  });
</script>

{#if hasStarted}
  {#if pupils.wonTries.length}
    <Button icon={check} onclick={() => pupils.showTry(pupils.wonTries[0])}>{t('mine')}</Button>
  {/if}
  {#if !pupils.pupilId}
    <WhoIsPlaying {pupils} {title} />
  {:else if shownTry}
    {#key shownTry.seed}
      <HandInDialog {pupils} wonTry={shownTry} {offers} />
    {/key}
  {/if}
{:else if wonTry && area === 'summary' && !game.isCalm}
  <Score />
{:else if wonTry?.isHandedIn && area === 'reward'}
  <Button icon={check} tone="primary" onclick={() => pupils.showTry(wonTry)}>{t('show')}</Button>
{:else if wonTry && area === 'reward'}
  <HandInForm {pupils} {wonTry} />
{/if}
