<!-- @component Asks for the pupil's name, to hand in a won try or to correct the name on it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import { check } from '$lib/ui/icons';
  import { handInTexts } from '$messages/handIn';
  import type { PupilSession } from './pupilSession.svelte';
  import { cleanName, MAX_NAME_LENGTH } from './task';
  import type { TaskTry } from './triesFormat';

  interface Props {
    pupils: PupilSession;
    wonTry: TaskTry;
    onhandin?: () => void;
  }

  let { pupils, wonTry, onhandin }: Props = $props();

  const t = useTexts(handInTexts);

  let name = $state(untrack(() => pupils.suggestedName));
  let problem: 'missing' | 'ambiguous' | undefined = $state();

  function handIn(method: 'handIn' | 'handInAsNewPupil' = 'handIn'): void {
    pupils[method](wonTry, name);
    onhandin?.();
  }

  function submit(event: Event): void {
    event.preventDefault();
    name = cleanName(name);
    if (!name) problem = 'missing';
    else if (pupils.isNameAmbiguous(wonTry, name)) problem = 'ambiguous';
    else handIn();
  }
</script>

<form class="stack" onsubmit={submit}>
  <label class="field">
    {t('yourName')}
    <!-- svelte-ignore a11y_autofocus (the form is always the first step in a dialog) -->
    <input
      autofocus
      dir="auto"
      autocomplete="off"
      maxlength={MAX_NAME_LENGTH}
      bind:value={name}
      oninput={() => (problem = undefined)}
    />
  </label>
  <div class="main-action">
    <Button icon={check} tone="primary" onclick={submit}>{t('handIn')}</Button>
  </div>
  {#if problem === 'missing'}
    <p role="alert">{t('nameNeeded')}</p>
  {:else if problem === 'ambiguous'}
    <p role="alert" class="wrap-anywhere">{t('areYou', { name: pupils.pupil!.name })}</p>
    <Button onclick={() => handIn()}>{t('correctMyName')}</Button>
    <Button tone="accent" onclick={() => handIn('handInAsNewPupil')}>
      {t('someoneElse')}
    </Button>
  {/if}
</form>

<style>
  input {
    min-height: 44px;
    padding: 0 0.7em;
    border: 2px solid var(--soft);
    border-radius: 12px;
    background: var(--surface);
    color: inherit;
    font: inherit;
  }
</style>
