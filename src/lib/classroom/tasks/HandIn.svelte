<script lang="ts">
  import { untrack } from 'svelte';
  import { classroomTexts } from '$messages/classroom';
  import { handInTexts } from '$messages/handIn';
  import { playersTexts } from '$messages/players';
  import Button from '../../components/Button.svelte';
  import CopyField from '../../components/CopyField.svelte';
  import { check, copy, share } from '../../components/icons';
  import { copyText, shareLink, type Delivery } from '../../components/share';
  import { PUPIL_NAME_LENGTH, type Try } from '../../storage/tries';
  import { useTexts } from '../../text/context';
  import type { TaskHost } from './host';
  import { tidyName } from './resultLink';
  import { attemptOf, handIn, triesIn } from './tries';

  let props: { won: Try; host: TaskHost } = $props();

  const t = useTexts(handInTexts, classroomTexts, playersTexts);
  const { won, host } = untrack(() => props);
  const { store } = host;

  let name = $state(won.name ?? triesIn(store).find((each) => each.name)?.name ?? host.name ?? '');
  let link = $state('');
  let isNameMissing = $state(false);
  let delivery: Delivery | undefined = $state();

  async function submit(): Promise<void> {
    name = tidyName(name);
    isNameMissing = !name;
    delivery = undefined;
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
    <Button icon={copy} onclick={async () => (delivery = await copyText(link))}>
      {t('copyLink')}
    </Button>
    {#if 'share' in navigator}
      <Button
        needsHelper
        icon={share}
        onclick={async () => (delivery = await shareLink(link, name))}
      >
        {t('sendLink')}
      </Button>
    {/if}
    <div><CopyField label={t('resultLink')} text={link} {delivery} /></div>
  {/if}
</div>

<style>
  form,
  .link {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.6em;
  }
  label,
  form > :global(button),
  .link > :global(button) {
    flex: auto;
  }
  .link > :global(:not(button)) {
    width: 100%;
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
