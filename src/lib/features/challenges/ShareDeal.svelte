<script lang="ts">
  import ShareButton from '$lib/ui/ShareButton.svelte';
  import ShareDaily from './ShareDaily.svelte';
  import { getAbsoluteUrl } from '$lib/ui/urls';
  import { formatResult } from './resultText';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { isBuiltIn } from '$lib/decks/builtIn';
  import { countPairs } from '$lib/game/deal';
  import { getSizeChoice } from '$lib/game/sizes';
  import type { LoadedGame } from '$lib/session/dealing';
  import { writeLink, type DealLink } from '$lib/session/link';
  import { players } from '$lib/features/players/players.svelte';
  import { local } from '$lib/features/players/stores';
  import { saveFirstResult } from './firstResults';
  import type { Rival } from '$lib/session/savedGame';
  import { useTexts } from '$lib/i18n/context';
  import { winTexts } from '$messages/win';

  let { setup, result, isCalm }: { setup: LoadedGame; result: Rival; isCalm: boolean } = $props();

  const t = useTexts(winTexts);
  const { deal, daily, practice, hand } = $derived(setup.game);
  const link = $derived({
    size:
      setup.game.size === 'whole' && setup.deck.own
        ? ('whole' as const)
        : getSizeChoice(countPairs(deal)),
    seed: deal.seed,
    hand,
    rival: isCalm ? undefined : { ...result, name: players.current.name },
    options: { look: deal.look },
  });

  async function deckParts(): Promise<{ parts: DealLink | undefined }> {
    if (isBuiltIn(deal.deck)) return { parts: { deck: deal.deck } };
    return { parts: await (await import('$lib/app/game/otherDecks')).linkPartsOf(setup.deck) };
  }
</script>

{#if daily}
  <ShareDaily date={daily} {isCalm} />
{:else if !practice}
  <Lazy load={deckParts}>
    {#snippet children({ parts })}
      {#if parts}
        <ShareButton
          url={getAbsoluteUrl(writeLink({ ...parts, ...link }))}
          text={isCalm ? t('calmShareText') : t('shareText', { result: formatResult(result, t) })}
          label={t('dealLink')}
          onshare={() => saveFirstResult(local, deal, result)}
        >
          {t('shareDeal')}
        </ShareButton>
      {/if}
    {/snippet}
  </Lazy>
{/if}
