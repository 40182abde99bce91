<script lang="ts">
  import { sizeName } from '../decks/names';
  import type { Choices } from '../../classroom/choices';
  import Switch from '../../components/Switch.svelte';
  import { pairsFor, sizesFor, type Reach } from '../../decks/deck';
  import { LOOKS } from '../../game/deal';
  import { FRIEND_COUNTS } from '../../storage/settings';
  import { useTexts } from '../../text/context';
  import { classroomTexts } from '$messages/classroom';
  import { LANGUAGES } from '$messages/languages';
  import Select from '../../components/Select.svelte';

  let { reach, choices = $bindable() }: { reach: Reach; choices: Choices } = $props();

  const SWITCHES = ['calm', 'numbers', 'speak'] as const;

  const t = useTexts(classroomTexts);

  function choose(change: Choices): void {
    choices = { ...choices, ...change };
  }
</script>

<p class="note">{t('choicesMean')}</p>
<div class="selects">
  <Select
    label={t('size')}
    options={[undefined, ...sizesFor(reach)]}
    value={choices.size}
    nameOf={(size) => (size ? sizeName(pairsFor(size, reach)) : t('usual'))}
    onchange={(size) => choose({ size })}
  />
  <Select
    label={t('players')}
    options={[undefined, ...FRIEND_COUNTS]}
    value={choices.friends}
    nameOf={(friends) => String(friends ?? 1)}
    onchange={(friends) => choose({ friends })}
  />
  <Select
    label={t('look')}
    options={[undefined, ...LOOKS]}
    value={choices.look}
    nameOf={(look) => t(look ?? 'usual')}
    onchange={(look) => choose({ look })}
  />
  <Select
    label={t('language')}
    options={[undefined, ...Object.keys(LANGUAGES)]}
    value={choices.lang}
    nameOf={(lang) => (lang ? LANGUAGES[lang].name : t('usual'))}
    onchange={(lang) => choose({ lang })}
  />
</div>
{#each SWITCHES as name (name)}
  <Switch label={t(name)} checked={!!choices[name]} onchange={(isOn) => choose({ [name]: isOn })} />
{/each}

<style>
  .selects {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.4em, 1fr));
    gap: 0.6em;
    margin-block: 0.6em;
  }
</style>
