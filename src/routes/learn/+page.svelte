<script lang="ts">
  import { onMount } from 'svelte';
  import { translator } from '$lib/site/shell/language.svelte';
  import Page from '$lib/site/shell/Page.svelte';
  import { local } from '$lib/site/shell/stores';
  import { BUILT_IN_DECKS, type BuiltInId } from '$lib/decks/faces/builtIn';
  import { idOf, RANGES } from '$lib/decks/ready/ids';
  import { useTexts } from '$lib/text/context';
  import { firstOffered } from '$lib/text/translate';
  import { LANGUAGES } from '$messages/languages';
  import { nameTexts } from '$messages/name';
  import { schoolTexts } from '$messages/school';
  import { choicesFormat, USUAL_CHOICES, type Choices } from '$lib/storage/learnChoices';
  import Select from '$lib/components/Select.svelte';
  import Tile from './Tile.svelte';

  const t = useTexts(schoolTexts, nameTexts);

  /** Light enough for dark lettering, in both themes. */
  const COLOURS = ['#ffc233', '#5fdca8', '#6cc8ff', '#ff9aa9', '#bda6ff', '#ffab66'];
  const NUMBER_DECKS = ['counting', 'sums', 'times'] as const;
  const PICTURE_DECKS = Object.keys(BUILT_IN_DECKS) as BuiltInId[];

  let choices: Choices = $state.raw(USUAL_CHOICES);

  const languageOf = (choice: 'letters' | 'words'): string =>
    firstOffered([choices[choice] ?? ''], Object.keys(LANGUAGES)) ?? translator.language;

  function choose(change: Partial<Choices>): void {
    choices = { ...choices, ...change };
    local.write(choicesFormat, { ...(local.read(choicesFormat) ?? choices), ...change });
  }

  onMount(() => void (choices = local.read(choicesFormat) ?? USUAL_CHOICES));
</script>

{#snippet language(choice: 'letters' | 'words')}
  <Select
    label={t('language')}
    options={Object.keys(LANGUAGES)}
    nameOf={(tag) => LANGUAGES[tag].name}
    languageOf={(tag) => tag}
    value={languageOf(choice)}
    onchange={(tag) => choose({ [choice]: tag })}
  />
{/snippet}

<Page title={t('title')}>
  <section class="stack">
    <h2>{t('basics')}</h2>
    <div class="tiles basics">
      <Tile
        id={idOf({ deck: 'letters', words: languageOf('letters') })}
        title={t('letters')}
        colour={COLOURS[0]}
      >
        {@render language('letters')}
      </Tile>
      {#each NUMBER_DECKS as deck, index (deck)}
        {const range = $derived(choices[deck])}
        <Tile id={idOf({ deck, range })} title={t(deck)} colour={COLOURS[index + 1]} pair={4}>
          <Select
            label={t('range')}
            options={RANGES[deck].offered}
            nameOf={(value) => (deck === 'times' ? `${value} × ${value}` : String(value))}
            value={range}
            onchange={(range) => choose({ [deck]: range })}
          />
        </Tile>
      {/each}
    </div>
  </section>

  <section class="stack">
    <div class="row heading">
      <h2>{t('words')}</h2>
      <div class="language">{@render language('words')}</div>
    </div>
    <div class="tiles">
      {#each PICTURE_DECKS as deck, index (deck)}
        <Tile
          id={idOf({ deck, words: languageOf('words') })}
          title={t(deck)}
          colour={COLOURS[(index + 4) % COLOURS.length]}
          pair={1}
        />
      {/each}
    </div>
  </section>
</Page>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(var(--columns, 2), minmax(0, 1fr));
    align-items: start;
    gap: 0.9em 0.7em;
  }
  .heading {
    justify-content: space-between;
  }
  .language {
    flex: 0 1 18em;
  }
  @media (min-width: 44rem) {
    .tiles {
      --columns: 3;
    }
    .basics {
      --columns: 4;
    }
  }
</style>
