<script lang="ts">
  import { untrack } from 'svelte';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import { check } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import SendLink from '$lib/ui/SendLink.svelte';
  import { handInTexts } from '$messages/handIn';
  import { playersTexts } from '$messages/players';
  import { cleanPupilName } from './resultLink';
  import { type TaskHost, getAttemptNumber, handIn, listTries } from './tries';
  import { PUPIL_NAME_LENGTH, type TaskTry } from './triesFormat';

  let props: { wonTry: TaskTry; host: TaskHost } = $props();

  const t = useTexts(handInTexts, playersTexts);
  const { wonTry, host } = untrack(() => props);
  const { store } = host;

  let name = $state(
    wonTry.name ?? listTries(store).find((each) => each.name)?.name ?? host.name ?? '',
  );
  let link = $state('');
  let isNameMissing = $state(false);

  async function submit(): Promise<void> {
    name = cleanPupilName(name);
    isNameMissing = !name;
    if (name) link = host.classPage + (await handIn(wonTry, name, store));
  }

  if (wonTry.name) void submit();
</script>

<form
  class="row fill"
  onsubmit={(event) => {
    event.preventDefault();
    void submit();
  }}
>
  <label>
    {t('yourName')}
    <input
      dir="auto"
      autocomplete="off"
      maxlength={PUPIL_NAME_LENGTH}
      bind:value={name}
      oninput={() => (link = '')}
    />
  </label>
  <Button icon={check} tone="accent" onclick={submit}>{t('handIn')}</Button>
</form>
{#if isNameMissing}<p role="alert">{t('nameNeeded')}</p>{/if}
<LiveRegion class="stack">
  {#if link}
    <p {@attach (paragraph) => paragraph.parentElement!.scrollIntoView({ block: 'nearest' })}>
      {t('sendIt', { attempt: getAttemptNumber(wonTry, name, store) })}
    </p>
    {@render host.extras?.(link)}
    <SendLink {link} label={t('resultLink')} text={name} />
  {/if}
</LiveRegion>

<style>
  form {
    align-items: end;
  }
  label {
    width: 8em;
    text-align: start;
  }
  input {
    width: 100%;
    min-height: 44px;
    margin-top: 0.35em;
    padding: 0 0.7em;
    border: 2px solid var(--soft);
    border-radius: 12px;
    background: var(--surface);
    color: inherit;
    font: inherit;
  }
</style>
