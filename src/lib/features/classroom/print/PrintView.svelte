<script lang="ts">
  import { parsePairRange, selectPairRange } from '$lib/decks/pairRange';
  import { useTexts, useTranslator } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import { printer } from '$lib/ui/icons';
  import LiveRegion from '$lib/ui/LiveRegion.svelte';
  import RadioGroup from '$lib/ui/RadioGroup.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { printTexts } from '$messages/print';
  import type { NamedDeck } from '../share/namedDeck';
  import PairRangeFields from '../share/PairRangeFields.svelte';
  import AnswerKey from './AnswerKey.svelte';
  import CardSheet from './CardSheet.svelte';
  import {
    CARD_SIZES,
    PAPERS,
    listPairsToPrint,
    splitIntoSheets,
    getDefaultPaper,
    type BackPlacement,
    type CardSize,
    type Paper,
  } from './paperLayout';

  let { name, deck }: NamedDeck = $props();

  const t = useTexts(printTexts);
  const translator = useTranslator();

  let paper: Paper = $state(getDefaultPaper(navigator.language));
  let size: CardSize = $state('large');
  let backs: BackPlacement = $state('none');
  let hasAnswers = $state(true);
  let range = $state.raw(parsePairRange(new URLSearchParams(location.search).get('pairs') ?? ''));

  const allPairs = $derived(listPairsToPrint(deck));
  const part = $derived(selectPairRange({ name, pairs: allPairs }, range));
  const sheets = $derived(splitIntoSheets(part.pairs, size, backs));
  const millimetres = $derived(
    new Intl.NumberFormat(translator.language, {
      style: 'unit',
      unit: 'millimeter',
      numberingSystem: 'latn',
    }),
  );
</script>

<div class="choices">
  <RadioGroup
    legend={t('paper')}
    options={Object.keys(PAPERS) as Paper[]}
    value={paper}
    minWidthEm={6}
    onchange={(chosen) => (paper = chosen)}
  >
    {#snippet children(option)}{t(option)}{/snippet}
  </RadioGroup>
  <RadioGroup
    legend={t('cardSize')}
    options={Object.keys(CARD_SIZES) as CardSize[]}
    value={size}
    minWidthEm={6}
    onchange={(chosen) => (size = chosen)}
  >
    {#snippet children(option)}
      {t(option)}
      <span class="note">{millimetres.format(CARD_SIZES[option].side)}</span>
    {/snippet}
  </RadioGroup>
  <div>
    <Switch label={t('answers')} checked={hasAnswers} onchange={(isOn) => (hasAnswers = isOn)} />
    <Switch
      label={t('backs')}
      note={t('backsMean')}
      checked={backs === 'reverse'}
      onchange={(isOn) => (backs = isOn ? 'reverse' : 'none')}
    />
    <Switch
      label={t('folded')}
      note={t('foldedMeans')}
      checked={backs === 'folded'}
      onchange={(isOn) => (backs = isOn ? 'folded' : 'none')}
    />
  </div>
  <div class="part">
    <PairRangeFields
      {range}
      pairCount={allPairs.length}
      onchange={(change) => (range = { ...range, ...change })}
    />
    <LiveRegion text={t('extent', { pairs: part.pairs.length, sheets: sheets.length })} />
  </div>
</div>
{#if deck.pairs.flat().some(({ kind }) => kind === 'sound')}
  <p class="note">{t('soundsMean')}</p>
{/if}
<div class="print-button">
  <Button icon={printer} tone="primary" disabled={!sheets.length} onclick={() => print()}>
    {t('print')}
  </Button>
</div>

<div class="printed" style:page={paper}>
  {#each sheets as faces, index (index)}
    {const label = $derived(t('sheet', { number: index + 1, count: sheets.length }))}
    {const sheet = $derived({ faces, paper, size, hasTwoBacks: deck.twoBacks })}
    <CardSheet {...sheet} {label} content={backs === 'folded' ? 'both' : 'faces'} />
    {#if backs === 'reverse'}<CardSheet {...sheet} content="backs" />{/if}
  {/each}
  {#if hasAnswers && sheets.length}<AnswerKey {...part} {deck} />{/if}
</div>

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16em, 100%), 1fr));
    gap: 1em 1.6em;
  }
  .part {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-content: start;
    gap: 0.4em 0.6em;
  }
  .part > :global(:last-child) {
    grid-column: span 2;
  }
  .print-button {
    display: grid;
    max-width: 20em;
    font-size: 1.2em;
  }
  .printed {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17em, 100%), 1fr));
    align-items: start;
    gap: 1em;
    color: #000;
  }
  @page a4 {
    size: A4;
    margin: 12mm;
  }
  @page letter {
    size: letter;
    margin: 12mm;
  }
  @media print {
    .printed {
      display: block;
    }
    /*
     * Prints only the sheets. Global styles stay loaded after navigation, so each rule checks with
     * :has() that the sheets are shown.
     */
    :global(:root):has(.printed) {
      color-scheme: light !important;
      background: none !important;
    }
    :global(body:has(.printed) :not(.printed, .printed *, :has(.printed))) {
      display: none !important;
    }
    :global(body :has(.printed)) {
      display: contents !important;
    }
  }
</style>
