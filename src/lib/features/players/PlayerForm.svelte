<script lang="ts">
  import { untrack } from 'svelte';
  import { playersTexts } from '$messages/players';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import RadioGroup from '$lib/ui/RadioGroup.svelte';
  import { check } from '$lib/ui/icons';
  import { ignoreSecondTap } from '$lib/game/doubleTap';
  import { DEFAULT_PICTURES, type Player } from './roster';
  import { MAX_NAME_LENGTH } from '$lib/game/seats';
  import { useTexts } from '$lib/i18n/context';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import { getIconUrl } from '$lib/ui/urls';
  import { PRESET_ICONS, PRESETS, type PresetName } from './presets';
  import { settings } from './settings.svelte';
  import { players } from './players.svelte';
  import { getPlayerName, getStickerName, getStickerUrl } from './appearance.svelte';

  interface Props {
    /** The player to edit. Without it, the form is for a new player. */
    player?: Player;
    /** The ids of the stickers that the player can choose besides the default pictures. */
    stickers?: string[];
    /** A new player takes the place of the current one, instead of being added. */
    replacesCurrent?: boolean;
    onsaved: () => void;
  }

  let { player, stickers = [], replacesCurrent, onsaved }: Props = $props();

  const t = useTexts(playersTexts);
  const edited = untrack(() => player);
  const overwritten = untrack(() => (replacesCurrent ? players.current : edited));
  const others = players.roster.players.filter(({ id }) => id !== overwritten?.id);
  const ownPictures = untrack(() => (edited ? [edited.picture, ...stickers] : []));
  // A child who cannot read recognises their player by the picture, so pictures must be unique.
  const pictures = [...new Set([...DEFAULT_PICTURES, ...ownPictures])].filter(
    (id) => id === edited?.picture || !others.some((other) => other.picture === id),
  );

  let typedName = $state(edited?.name ?? '');
  let picture = $state(edited?.picture ?? pictures[0]);
  let preset: PresetName = $state('grownUp');
  let error: 'nameTaken' | 'nameNeeded' | undefined = $state();

  const pictureName = $derived(getStickerName(picture).slice(0, MAX_NAME_LENGTH));

  function submit(): void {
    const name = typedName.trim() || pictureName;
    const { compare } = new Intl.Collator(translator.language, { sensitivity: 'accent' });
    if (!name) error = 'nameNeeded';
    else if (others.some((other) => compare(getPlayerName(other), name) === 0)) error = 'nameTaken';
    else {
      if (overwritten) players.updateCurrent({ name, picture });
      else players.add({ name, picture });
      if (!edited) settings.change(PRESETS[preset]);
      onsaved();
    }
  }
</script>

<!-- Done can appear where "Add a player" was, so a double tap there must not submit the form. -->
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
      {@attach (input) => input.focus()}
      bind:value={typedName}
      type="text"
      dir="auto"
      autocomplete="off"
      maxlength={MAX_NAME_LENGTH}
      placeholder={pictureName}
      oninput={() => (error = undefined)}
    />
  </label>
  {#if error}<Banner isAlert>{t(error)}</Banner>{/if}
  <div class="pictures">
    <RadioGroup
      legend={t('picture')}
      isLegendHidden
      options={pictures}
      value={picture}
      minWidthEm={3.3}
      onchange={(id) => (picture = id)}
    >
      {#snippet children(id)}
        <img class="player-picture" src={getStickerUrl(id)} alt={getStickerName(id) || '…'} />
      {/snippet}
    </RadioGroup>
  </div>
  {#if !edited}
    <RadioGroup
      legend={t('startAs')}
      options={Object.keys(PRESETS) as PresetName[]}
      value={preset}
      minWidthEm={4.5}
      onchange={(name) => (preset = name)}
      --choice-padding="0.3em 0.1em"
      --choice-gap="0.4em"
    >
      {#snippet children(name)}
        <img class="player-picture" src={getIconUrl(PRESET_ICONS[name])} alt="" />
        {t(name)}
        <span class="note" style:flex="1">{t(`${name}Means`)}</span>
      {/snippet}
    </RadioGroup>
  {/if}
  <Button icon={check} tone="primary" onclick={submit}>{t('done')}</Button>
</form>

<style>
  /* A full album must not push Done out of sight. */
  .pictures {
    --choice-padding: 0;
    max-height: 14em;
    margin-inline: -0.4em;
    padding: 0.5em 0.4em;
    overflow-y: auto;
  }
  img {
    width: 2.3em;
    padding: 0.1em;
  }
</style>
