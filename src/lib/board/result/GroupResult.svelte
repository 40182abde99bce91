<!-- @component The result dialog of a game with several seats. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { commonTexts } from '$messages/common';
  import { winTexts } from '$messages/win';
  import { countPairsBySeat, findLeaders } from '$lib/game/seats';
  import { useTexts, useTranslator } from '$lib/i18n/context';
  import { getWinsAfter } from '$lib/session/dealing';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { trophy } from '$lib/ui/icons';
  import UserText from '$lib/ui/UserText.svelte';
  import { useWonGame } from '../context.svelte';
  import type { SeatAppearance } from '../seatAppearance';

  interface Props {
    seats: SeatAppearance[];
    summary: Snippet;
    actions: Snippet;
    onclose: () => void;
  }

  let { seats, summary, actions, onclose }: Props = $props();

  const t = useTexts(winTexts, commonTexts);
  const translator = useTranslator();
  const id = $props.id();
  const { state, loaded, isCalm } = useWonGame();
  const wins = getWinsAfter(loaded.game, state);
  const pairs = countPairsBySeat(state.owners, state.deal.seats);
  const winners = findLeaders(pairs);
  const ranking = [...pairs.keys()].sort((a, b) => pairs[b] - pairs[a]);
  const names = $derived(winners.map((seat) => seats[seat].name));
</script>

<Dialog
  title={names.length > 1 ? t('tie') : t('wins', { name: names[0] })}
  describedBy={id}
  hasArrowClose={isCalm}
  {onclose}
>
  {#snippet illustration()}
    <div class="winners">
      {#each winners as seat (seat)}<img src={seats[seat].picture} alt="" />{/each}
    </div>
  {/snippet}
  <div {id} style:--sticker-size="11vh">
    {#if names.length > 1}
      <p>{t('tieBetween', { names: new Intl.ListFormat(translator.language).format(names) })}</p>
    {/if}
    <ul class="plain-list">
      {#each ranking as seat (seat)}
        <li class="row" style:border-color={seats[seat].colour}>
          <img src={seats[seat].picture} alt="" />
          <span class="name wrap-anywhere">
            <UserText text={seats[seat].name} />
            {#if !isCalm}<small class="muted">{t('tally', { count: wins[seat] })}</small>{/if}
          </span>
          {#if winners.includes(seat)}<Icon path={trophy} />{/if}
          <span>{t('pairCount', { count: pairs[seat] })}</span>
        </li>
      {/each}
    </ul>
    {@render summary()}
  </div>
  {@render actions()}
</Dialog>

<style>
  .winners {
    display: flex;
    justify-content: center;
    gap: 0.3em;
    padding: 0 2em;
  }
  img {
    width: 2.2em;
    padding: 0.2em;
    border-radius: 50%;
    background: #fff6e5;
  }
  .winners img {
    width: min(5em, 11dvh);
    min-width: 0;
    padding: 0.5em;
  }
  p {
    margin-bottom: 0.6em;
    text-align: center;
  }
  ul {
    display: grid;
    gap: 6px;
  }
  li {
    gap: 0 0.5em;
    padding-block: 0.25em;
    padding-inline: 0.4em 0.7em;
    border: 2px solid;
    border-radius: 16px;
    white-space: nowrap;
  }
  .name {
    display: grid;
    flex: 1 1 4em;
    justify-items: start;
    line-height: 1.15;
    white-space: normal;
  }
  @media (max-height: 30rem) {
    ul {
      gap: 3px;
    }
    li {
      padding-block: 0.1em;
    }
  }
</style>
