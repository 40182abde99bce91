<!-- @component Lets each seat of a game with friends take a player or the name of a guest. -->
<script lang="ts">
  import Select from '$lib/ui/Select.svelte';
  import { MAX_SEATS, createPersonSeats, MAX_NAME_LENGTH } from '$lib/game/seats';
  import { getSeatAppearances } from '$lib/board/seatAppearance';
  import { gameStore, leaveUnplayedGame } from '$lib/app/game/savedGames';
  import { getSeatProfiles, getPlayerName } from '$lib/features/players/appearance.svelte';
  import { players } from '$lib/features/players/players.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import { findPlayer, GUEST, assignSeat, listSeatedIds } from '$lib/features/players/roster';
  import { useTexts } from '$lib/i18n/context';
  import { gameTexts } from '$messages/game';
  import { menuTexts } from '$messages/menu';

  const t = useTexts(menuTexts);
  const gameText = useTexts(gameTexts);
  const { friends, names } = $derived(settings.current);
  const { roster, current } = $derived(players);
  const seated = $derived(listSeatedIds(current.id, roster));
  const others = $derived(roster.players.map(({ id }) => id).filter((id) => id !== current.id));
  const appearances = $derived(
    getSeatAppearances(
      createPersonSeats(friends),
      { ...getSeatProfiles(seated), names: [] },
      gameText,
    ),
  );

  function rename(seat: number, name: string): void {
    settings.change({
      names: createPersonSeats(MAX_SEATS)
        .map((_, other) => names[other] ?? '')
        .with(seat, name),
    });
    gameStore.clearTally();
  }

  function seatPlayer(index: number, id: string): void {
    players.change({ seated: { ...roster.seated, [current.id]: assignSeat(seated, index, id) } });
    leaveUnplayedGame();
  }
</script>

<ul class="plain-list">
  {#each appearances as { name, picture, colour }, seat (seat)}
    <li>
      <img src={picture} alt="" style:border-color={colour} />
      <div class="wrap-anywhere">
        {#if seat && others.length}
          <Select
            label={t('seat', { number: seat + 1 })}
            isLabelHidden
            options={[...others, GUEST]}
            value={seated[seat - 1]}
            getLabel={(id) => (id ? getPlayerName(findPlayer(roster, id)!) : t('guest'))}
            onchange={(id) => seatPlayer(seat - 1, id)}
          />
        {/if}
        {#if seat ? seated[seat - 1] === GUEST : !current.name}
          <input
            type="text"
            dir="auto"
            autocomplete="off"
            maxlength={MAX_NAME_LENGTH}
            placeholder={name}
            aria-label={t('playerName', { number: seat + 1 })}
            value={names[seat] ?? ''}
            oninput={({ currentTarget }) => rename(seat, currentTarget.value)}
          />
        {:else if !seat}
          <bdi>{name}</bdi>
        {/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8.5em, 100%), 1fr));
    align-items: start;
    gap: 0.4em;
  }
  li {
    display: flex;
    gap: 0.3em;
  }
  div {
    display: grid;
    flex: 1;
    align-items: center;
    gap: 0.3em;
    min-width: 0;
  }
  img {
    width: 44px;
    height: 44px;
    padding: 4px;
    border: 3px solid;
    border-radius: 50%;
    background: #fff;
  }
</style>
