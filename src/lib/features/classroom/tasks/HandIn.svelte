<script lang="ts">
  import { untrack } from 'svelte';
  import { handInTexts } from '$messages/handIn';
  import { playersTexts } from '$messages/players';
  import Button from '$lib/ui/Button.svelte';
  import { check } from '$lib/ui/icons';
  import SendLink from '$lib/ui/SendLink.svelte';
  import { PUPIL_NAME_LENGTH, type Try } from './triesFormat';
  import { useTexts } from '$lib/i18n/context';
  import type { TaskHost } from './host';
  import { tidyName } from './resultLink';
  import { attemptOf, handIn, triesIn } from './tries';

  let props: { won: Try; host: TaskHost } = $props();

  const t = useTexts(handInTexts, playersTexts);
  const { won, host } = untrack(() => props);
  const { store } = host;

  let name = $state(won.name ?? triesIn(store).find((each) => each.name)?.name ?? host.name ?? '');
  let link = $state('');
  let isNameMissing = $state(false);

  async function submit(): Promise<void> {
    name = tidyName(name);
    isNameMissing = !name;
    if (name) link = host.classPage + (await handIn(won, name, store));
  }

  if (won.name) void submit();
</script>

<form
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
<div class="link" aria-live="polite">
  {#if link}
    <p {@attach (line) => line.parentElement!.scrollIntoView({ block: 'nearest' })}>
      {t('sendIt', { attempt: attemptOf(won, name, store) })}
    </p>
    {@render host.extras?.(link)}
    <SendLink {link} label={t('resultLink')} text={name} />
  {/if}
</div>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.6em;
  }
  form > :global(*) {
    flex: auto;
  }
  .link {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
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
