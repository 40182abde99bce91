<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { playersTexts } from '$messages/players';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import { check } from '$lib/ui/icons';
  import { readAlbum } from '$lib/features/album/album';
  import type { NamedPlayer } from './roster';
  import { MAX_NAME_LENGTH } from './settingsFormat';
  import { useTexts } from '$lib/i18n/context';
  import { translator } from '$lib/i18n/language.svelte';
  import { players } from './players.svelte';
  import { local } from './stores';
  import type { Likeness } from './manage';
  import { nameOf } from './names';
  import { faceOf, pictureUrl } from './pictures.svelte';

  interface Props {
    /** Absent for a new one. */
    player?: NamedPlayer;
    ondone: (likeness: Likeness) => void;
  }

  /** Fox, frog, panda, whale, lion, unicorn, penguin and owl: one for each player. */
  const FREE_PICTURES = [0, 2, 1, 31, 5, 12, 23, 25].map((face) => `animals/${face}`);

  let { player, ondone }: Props = $props();

  const t = useTexts(playersTexts);
  const own = untrack(() => player);
  const others = players.roster.players.filter(({ id }) => id !== own?.id);
  const stickers = own ? [own.picture, ...Object.keys(readAlbum(local).stickers)] : [];
  // Whoever cannot read finds themselves by the picture, so no two choose the same.
  const pictures = [...new Set([...FREE_PICTURES, ...stickers])].filter(
    (id) => id === own?.picture || !others.some((other) => other.picture === id),
  );

  let field: HTMLInputElement;
  let typed = $state(own?.name ?? '');
  let picture = $state(own?.picture ?? pictures[0]);
  let fault: 'nameTaken' | 'nameNeeded' | undefined = $state();

  const pictureName = $derived.by(() => {
    const name = faceOf(picture)?.name.slice(0, MAX_NAME_LENGTH) ?? '';
    return name.charAt(0).toLocaleUpperCase(translator.language) + name.slice(1);
  });

  function submit(): void {
    const name = typed.trim() || pictureName;
    const { compare } = new Intl.Collator(translator.language, { sensitivity: 'accent' });
    if (!name) fault = 'nameNeeded';
    else if (others.some((other) => compare(nameOf(other), name) === 0)) fault = 'nameTaken';
    else ondone({ name, picture });
  }

  /** Done may lie where "Add a player" was, and a double tap on that must add nobody. */
  function ignoreSecondTap(event: MouseEvent): void {
    if (event.detail > 1) event.stopPropagation();
  }

  onMount(() => field.focus());
</script>

<form
  class="stack"
  onclickcapture={ignoreSecondTap}
  onsubmit={(event) => {
    event.preventDefault();
    submit();
  }}
>
  <label class="field">
    {t('name')}
    <input
      bind:this={field}
      bind:value={typed}
      type="text"
      dir="auto"
      autocomplete="off"
      maxlength={MAX_NAME_LENGTH}
      placeholder={pictureName}
      oninput={() => (fault = undefined)}
    />
  </label>
  {#if fault}<Banner isAlert>{t(fault)}</Banner>{/if}
  <div class="pictures">
    <Choice
      legend={t('picture')}
      isLegendHidden
      options={pictures}
      value={picture}
      width={3.3}
      onchange={(id) => (picture = id)}
    >
      {#snippet children(id)}<img src={pictureUrl(id)} alt={faceOf(id)?.name ?? '…'} />{/snippet}
    </Choice>
  </div>
  <Button icon={check} tone="primary" onclick={submit}>{t('done')}</Button>
</form>

<style>
  /* A full album must not push Done out of sight. */
  .pictures {
    --choice-padding: 0.2em;
    max-height: 14em;
    margin-inline: -0.4em;
    padding: 0.5em 0.4em;
    overflow-y: auto;
  }
  img {
    width: 2.5em;
    height: 2.5em;
    padding: 0.1em;
    border-radius: 25%;
    background: #fff;
  }
</style>
