<script lang="ts">
  import { deckTexts } from '$messages/deck';
  import { commonTexts } from '$messages/common';
  import Button from '$lib/ui/Button.svelte';
  import { bin, restart } from '$lib/ui/icons';
  import { DAY_MS, DAYS_RESTORABLE, type DeletedDeck } from './deckStore';
  import { useTexts } from '$lib/i18n/context';
  import UserText from '$lib/ui/UserText.svelte';

  interface Props {
    decks: DeletedDeck[];
    onrestore: (deleted: DeletedDeck) => void;
    onerase: (deleted: DeletedDeck) => void;
  }

  let { decks, onrestore, onerase }: Props = $props();

  const t = useTexts(deckTexts, commonTexts);
  const id = $props.id();

  const countDaysLeft = ({ at }: DeletedDeck): number =>
    Math.ceil(DAYS_RESTORABLE - (Date.now() - at) / DAY_MS);
</script>

<section class="stack">
  <h2>{t('deletedDecks')}</h2>
  <ul class="plain-list stack">
    {#each decks as deleted, index (deleted.at + deleted.id)}
      <li class="row">
        <p class="wrap-anywhere">
          <UserText id="{id}-{index}" text={deleted.deck.name} />
          <span class="note own-line">{t('daysLeft', { count: countDaysLeft(deleted) })}</span>
        </p>
        <div class="row" role="group" aria-labelledby="{id}-{index}">
          <Button icon={restart} onclick={() => onrestore(deleted)}>{t('restore')}</Button>
          <Button icon={bin} tone="danger" label={t('erase')} onclick={() => onerase(deleted)} />
        </div>
      </li>
    {/each}
  </ul>
</section>

<style>
  li {
    padding: 0.6em 0.9em 0.8em;
    border: 2px dashed var(--edge);
    border-radius: 20px;
  }
  p {
    flex: 1 1 10em;
  }
</style>
