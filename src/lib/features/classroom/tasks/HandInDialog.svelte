<!-- @component Shows the code of a result, or the form if the result has not been handed in. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { useGame } from '$lib/board/context.svelte';
  import { getClickPoint } from '$lib/board/input';
  import { ignoreSecondTap } from '$lib/game/doubleTap';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import CopyField from '$lib/ui/CopyField.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { pencil, play, share } from '$lib/ui/icons';
  import { shareLink, type ShareOutcome } from '$lib/ui/share';
  import ShowMore from '$lib/ui/ShowMore.svelte';
  import UserText from '$lib/ui/UserText.svelte';
  import { handInTexts } from '$messages/handIn';
  import { winTexts } from '$messages/win';
  import QrCode from '../share/QrCode.svelte';
  import HandInForm from './HandInForm.svelte';
  import type { PupilSession } from './pupilSession.svelte';
  import type { TaskTry } from './triesFormat';

  let { pupils, wonTry, offers }: { pupils: PupilSession; wonTry: TaskTry; offers?: Snippet } =
    $props();

  const t = useTexts(handInTexts, winTexts);
  const game = useGame();
  const name = $derived(pupils.pupil?.name ?? '');
  const pairs = $derived(wonTry.task.pairs.length);
  const otherTries = $derived(pupils.wonTries.filter(({ seed }) => seed !== wonTry.seed));

  let isChangingName = $state(false);
  let outcome: ShareOutcome | undefined = $state();
  let content: HTMLElement;

  const hasForm = $derived(isChangingName || !wonTry.isHandedIn);
  const formatTry = ({ task, attempt }: TaskTry): string =>
    t('tryOf', { title: task.title, attempt });

  /** The focused control is removed, so the focus moves to the content that replaces it. */
  async function setChangingName(isChanging: boolean): Promise<void> {
    isChangingName = isChanging;
    outcome = undefined;
    await tick();
    (content.querySelector<HTMLElement>('form input') ?? content).focus();
  }

  function playAgain(click: MouseEvent): void {
    pupils.shownSeed = undefined;
    game.session.playAgain({ practice: undefined }, getClickPoint(click));
  }
</script>

<Dialog
  title={hasForm ? formatTry(wonTry) : t('show')}
  onclose={() => (pupils.shownSeed = undefined)}
>
  <div class="content stack" tabindex="-1" bind:this={content} onclickcapture={ignoreSecondTap}>
    {#if hasForm}
      <HandInForm {pupils} {wonTry} onhandin={() => setChangingName(false)} />
    {:else}
      {#await pupils.createLink(wonTry) then link}
        <QrCode text={link} isLarge />
        <p class="caption centred wrap-anywhere">
          <UserText text={name} />
          {#if !game.isCalm}· {t('right', { right: pairs - wonTry.wrong!.length, pairs })}{/if}
          <span class="note own-line">{formatTry(wonTry)}</span>
        </p>
        <Button
          icon={share}
          isSkippedByScanning
          onclick={async () => (outcome = await shareLink(link, name))}
        >
          {t('sendIt')}
        </Button>
        <Button tone="accent" onclick={() => pupils.askWhoIsPlaying()}>{t('nextPupil')}</Button>
        <div class="small stack">
          <p class="note">{t('teacherOnly')}</p>
          <CopyField label={t('resultLink')} text={link} {outcome} />
          <div class="row fill">
            <Button icon={pencil} onclick={() => setChangingName(true)}>{t('changeName')}</Button>
            {#if game.snapshot.matches('gameOver')}
              <Button icon={play} onclick={playAgain}>{t('playAgain')}</Button>
            {/if}
          </div>
        </div>
        {#if wonTry.task.id === game.loaded?.game.task}{@render offers?.()}{/if}
      {/await}
    {/if}
    {#if otherTries.length}
      <ShowMore>
        {#each otherTries as other (other.seed)}
          <Button onclick={() => pupils.showTry(other)}>{formatTry(other)}</Button>
        {/each}
      </ShowMore>
    {/if}
  </div>
</Dialog>

<style>
  .content {
    outline: 0;
  }
  .caption {
    font-size: 1.1em;
  }
  .caption .note {
    font-size: 0.8em;
  }
  .small {
    font-size: 0.85em;
  }
</style>
