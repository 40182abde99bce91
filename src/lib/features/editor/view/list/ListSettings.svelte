<script lang="ts">
  import Banner from '$lib/ui/Banner.svelte';
  import Select from '$lib/ui/Select.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { LIMITS } from '$lib/decks/schema';
  import { LAYOUTS, LONE_LINES, type ListOptions } from '../../import/options';
  import type { ParsedList } from '../../import/read';
  import { useTexts } from '$lib/i18n/context';
  import { listTexts } from '$messages/list';
  import type { Box } from '../../box';
  import type { Message } from '../../edits';
  import Messages from '../Messages.svelte';
  import FileFields from './FileFields.svelte';
  import ListTable from './ListTable.svelte';
  import { quoted } from './quoted';
  import SeparatorField from './SeparatorField.svelte';

  interface Props {
    box: Box;
    list: ParsedList;
    onchange: (box: Box) => void;
  }

  let { box, list, onchange }: Props = $props();

  /** More would push the table, which marks them all, out of sight. */
  const MOST_NAMED = 5;

  const t = useTexts(listTexts);

  /** A choice that ends the doubt must not fold the table away under the hand. */
  let hasChosen = $state(false);
  const { options } = $derived(box);
  const isSameList = $derived(Object.keys(options).length > 0);
  const isAsking = $derived(
    list.isInDoubt || (hasChosen && isSameList) || Boolean(options.encoding),
  );
  let isOpen = $derived(isAsking);

  const { problems, unclearCard, markup, loneLines, columns, part } = $derived(list);
  const messages = $derived.by(() => {
    const named = problems.slice(0, MOST_NAMED).map(({ fault, line, text }): Message => ({
      key: fault,
      values: { line, text: quoted(text) },
    }));
    const count = problems.length - named.length;
    if (count) named.push({ key: 'moreLines', values: { count } });
    if (unclearCard) named.push({ key: 'unclearCard', values: { text: quoted(unclearCard) } });
    return named;
  });

  function choose(changes: ListOptions): void {
    hasChosen = true;
    onchange({ ...box, options: { ...options, ...changes } });
  }
</script>

<Messages {messages} />
<div class="stack" data-list-choice={isAsking ? '' : undefined}>
  <FileFields {box} {onchange} />
  {#if part}
    {const { pairs } = LIMITS}
    <Banner isAlert>{t('tooMany', { total: part.total, pairs })}</Banner>
    <Select
      label={t('part')}
      value={part.index}
      options={[...Array(Math.ceil(part.total / pairs)).keys()]}
      nameOf={(index) => `${index * pairs + 1}–${Math.min(part.total, (index + 1) * pairs)}`}
      onchange={(index) => choose({ part: index })}
    />
  {/if}
  <details bind:open={isOpen}>
    <summary>{t('guesses')}</summary>
    <div class="stack">
      {#if list.unusedColumns}
        <!-- One more column is mostly notes. Two may be a second table. -->
        <p class="note" role={list.unusedColumns > 1 ? 'alert' : undefined}>
          {t('unusedColumns', { front: columns[0] + 1, back: columns[1] + 1 })}
        </p>
      {/if}
      {#if isOpen}<ListTable {list} {options} onchoose={choose} />{/if}
      {#if markup}
        <Switch
          label={t('markup', { example: markup.kind === 'html' ? '<b>' : '**' })}
          checked={markup.isRemoved}
          onchange={(isRemoved) => choose({ markup: isRemoved ? markup.kind : 'none' })}
        />
      {/if}
      {#each ['isNumbered', 'hasBullets'] as const as option (option)}
        {#if list[option] !== undefined}
          <Switch
            label={t(option)}
            checked={list[option]}
            onchange={(isOn) => choose({ [option]: isOn })}
          />
        {/if}
      {/each}
      {#if list.width > 2 || list.missedSeparator || options.layout}
        <Select
          label={t('layout')}
          value={options.layout ?? 'onePair'}
          options={LAYOUTS}
          nameOf={t}
          onchange={(layout) => choose({ layout })}
        />
      {/if}
      <SeparatorField {list} {options} onchoose={choose} />
      {#if loneLines}
        <Select
          label={t('loneLines')}
          value={loneLines}
          options={LONE_LINES}
          nameOf={t}
          onchange={(loneLines) => choose({ loneLines })}
        />
      {/if}
    </div>
  </details>
</div>
