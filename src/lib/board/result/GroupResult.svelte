<script lang="ts">
  import type { Snippet } from 'svelte';
  import { commonTexts } from '$messages/common';
  import { winTexts } from '$messages/win';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { trophy } from '$lib/ui/icons';
  import { leaders, pairsBySeat } from '$lib/game/seats';
  import type { GameState } from '$lib/game/state';
  import type { SeatAppearance } from '../seatAppearance';
  import { useTexts, useTranslator } from '$lib/i18n/context';
  import UserText from '$lib/ui/UserText.svelte';

  interface Props {
    table: GameState;
    players: SeatAppearance[];
    /** By seat, this game included. */
    wins: number[];
    isCalm: boolean;
    news: Snippet;
    onclose: () => void;
    children: Snippet;
  }

  let { table, players, wins, isCalm, news, onclose, children }: Props = $props();

  const t = useTexts(winTexts, commonTexts);
  const translator = useTranslator();
  const id = $props.id();
  const pairs = $derived(pairsBySeat(table.owners, table.deal.seats));
  const winners = $derived(leaders(pairs));
  const names = $derived(winners.map((seat) => players[seat].name));
  const ranking = $derived([...pairs.keys()].sort((a, b) => pairs[b] - pairs[a]));
</script>

<Dialog
  title={names.length > 1 ? t('tie') : t('wins', { name: names[0] })}
  describedBy={id}
  isGentle={isCalm}
  {onclose}
>
  {#snippet crest()}
    <div class="crest">
      {#each winners as seat (seat)}<img src={players[seat].picture} alt="" />{/each}
    </div>
  {/snippet}
  <div {id}>
    {#if names.length > 1}
      <p>{t('tieBetween', { names: new Intl.ListFormat(translator.language).format(names) })}</p>
    {/if}
    <ul>
      {#each ranking as seat (seat)}
        <li style:border-color={players[seat].colour}>
          <img src={players[seat].picture} alt="" />
          <span class="who">
            <UserText text={players[seat].name} />
            {#if !isCalm}<small>{t('tally', { count: wins[seat] })}</small>{/if}
          </span>
          {#if winners.includes(seat)}<Icon path={trophy} />{/if}
          <span>{t('pairCount', { count: pairs[seat] })}</span>
        </li>
      {/each}
    </ul>
    {@render news()}
  </div>
  {@render children()}
</Dialog>

<style>
  .crest {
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
  .crest img {
    width: min(5em, 16dvh);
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
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5em;
    padding-block: 0.25em;
    padding-inline: 0.4em 0.7em;
    border: 2px solid;
    border-radius: 16px;
    white-space: nowrap;
  }
  .who {
    display: grid;
    flex: 1 1 4em;
    justify-items: start;
    line-height: 1.15;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  small {
    color: var(--soft);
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
