<script lang="ts">
  import { onMount } from 'svelte';
  import type { Ready } from '$lib/decks/ready/ids';
  import { GROUPS, READY_DECKS } from '$lib/decks/ready/table';
  import { translator } from '$lib/i18n/language.svelte';
  import Page from '$lib/app/Page.svelte';
  import { local } from '$lib/features/players/stores';
  import { choicesFormat, type Chosen } from '$lib/features/learn/learnChoices';
  import { useTexts } from '$lib/i18n/context';
  import { schoolTexts } from '$messages/school';
  import { chosenFor, withChoice } from '$lib/features/learn/choices';
  import Group from '$lib/features/learn/Group.svelte';

  const t = useTexts(schoolTexts);

  let chosen: Chosen = $state.raw({});

  const decksIn = (group: string): Ready[] =>
    Object.keys(READY_DECKS)
      .filter((deck) => READY_DECKS[deck].group === group)
      .map((deck) => chosenFor(deck, chosen, translator.language));

  function choose(ready: Ready): void {
    // Another tab may have chosen meanwhile.
    chosen = withChoice(local.read(choicesFormat)?.chosen ?? chosen, ready);
    local.write(choicesFormat, { chosen });
  }

  onMount(() => void (chosen = local.read(choicesFormat)?.chosen ?? {}));
</script>

<Page title={t('title')}>
  {#each GROUPS as group (group)}
    <Group title={t(group)} decks={decksIn(group)} onchoose={choose} />
  {/each}
</Page>
