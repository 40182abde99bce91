<script lang="ts">
  import { people, SKILLS, type Seat } from '$lib/game/seats';
  import { menuTexts } from '$messages/menu';
  import Choice from '$lib/components/Choice.svelte';
  import { iconUrl } from '$lib/site/shell/urls';
  import { playersOf } from '$lib/players/looks';
  import { gameTexts } from '$messages/game';
  import {
    COMPANIES,
    FRIEND_COUNTS,
    MAX_NAME_LENGTH,
    seatsOf,
    type Settings,
  } from '$lib/storage/settings';
  import { useTexts } from '$lib/text/context';
  import { settings } from '$lib/site/shell/settings.svelte';

  let { onchange }: { onchange: (changes: Partial<Settings>) => void } = $props();

  const t = useTexts(menuTexts);
  const gameText = useTexts(gameTexts);
  const { company, friends, skill, names } = $derived(settings.current);

  function rename(seat: number, name: string): void {
    const length = Math.max(names.length, seat + 1);
    settings.change({
      names: Array.from({ length }, (_, other) => (other === seat ? name : (names[other] ?? ''))),
    });
  }
</script>

{#snippet faces(seats: Seat[])}
  <span class="faces">
    {#each playersOf(seats, { iconUrl }, gameText) as { picture } (picture)}<img
        src={picture}
        alt=""
      />{/each}
  </span>
{/snippet}

<Choice
  legend={t('whoPlays')}
  options={COMPANIES}
  value={company}
  width={5}
  onchange={(company) => onchange({ company })}
>
  {#snippet children(company)}
    {@render faces(seatsOf({ company, friends: 2, skill }))}
    {t(company)}
  {/snippet}
</Choice>

{#if company === 'friends'}
  <Choice
    legend={t('howMany')}
    options={FRIEND_COUNTS}
    value={friends}
    width={5}
    onchange={(friends) => onchange({ friends })}
  >
    {#snippet children(count)}{t('playerCount', { count })}{/snippet}
  </Choice>
  <div class="names">
    {#each playersOf(people(friends), { iconUrl }, gameText) as { name, picture, colour }, seat (seat)}
      <div>
        <img src={picture} alt="" style:border-color={colour} />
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
      </div>
    {/each}
  </div>
{:else if company === 'computer'}
  <Choice
    legend={t('skill')}
    options={SKILLS}
    value={skill}
    width={5}
    onchange={(skill) => onchange({ skill })}
  >
    {#snippet children(skill)}
      {t(skill)}
      <span class="note">{t(`${skill}Means`)}</span>
    {/snippet}
  </Choice>
{/if}

<style>
  .faces {
    display: flex;
    gap: 0.1em;
  }
  img {
    width: 2em;
    height: 2em;
    padding: 0.15em;
    border-radius: 50%;
    background: #fff;
  }
  .names {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12em, 1fr));
    gap: 0.6em;
  }
  .names div {
    display: flex;
    gap: 0.4em;
  }
  .names img {
    width: 44px;
    height: 44px;
    padding: 4px;
    border: 3px solid;
  }
</style>
