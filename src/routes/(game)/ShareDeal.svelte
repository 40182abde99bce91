<script lang="ts">
  import ShareButton from '$lib/site/shell/ShareButton.svelte';
  import ShareDaily from '$lib/site/games/ShareDaily.svelte';
  import { absoluteUrl } from '$lib/site/shell/urls';
  import { wordedResult } from '$lib/site/games/worded';
  import Lazy from '$lib/components/Lazy.svelte';
  import { isBuiltIn } from '$lib/decks/faces/builtIn';
  import { pairCount } from '$lib/game/deal';
  import { sizeWith } from '$lib/game/sizes';
  import type { Setup } from '$lib/play/dealing';
  import { writeLink, type DealLink } from '$lib/play/link';
  import { players } from '$lib/site/shell/players.svelte';
  import { local } from '$lib/site/shell/stores';
  import { rememberResult } from '$lib/storage/firstResults';
  import type { Rival } from '$lib/storage/savedGame';
  import { useTexts } from '$lib/text/context';
  import { winTexts } from '$messages/win';

  let { setup, result, isCalm }: { setup: Setup; result: Rival; isCalm: boolean } = $props();

  const t = useTexts(winTexts);
  const { deal, daily, practice, hand } = $derived(setup.game);
  const link = $derived({
    size:
      setup.game.size === 'whole' && setup.deck.own
        ? ('whole' as const)
        : sizeWith(pairCount(deal)),
    seed: deal.seed,
    hand,
    rival: isCalm ? undefined : { ...result, name: players.current.name },
    options: { look: deal.look },
  });

  async function deckParts(): Promise<{ parts: DealLink | undefined }> {
    if (isBuiltIn(deal.deck)) return { parts: { deck: deal.deck } };
    return { parts: await (await import('$lib/site/games/otherDecks')).linkPartsOf(setup.deck) };
  }
</script>

{#if daily}
  <ShareDaily date={daily} {isCalm} />
{:else if !practice}
  <Lazy load={deckParts}>
    {#snippet children({ parts })}
      {#if parts}
        <ShareButton
          url={absoluteUrl(writeLink({ ...parts, ...link }))}
          text={isCalm ? t('calmShareText') : t('shareText', { result: wordedResult(result, t) })}
          label={t('dealLink')}
          onshare={() => rememberResult(local, deal, result)}
        >
          {t('shareDeal')}
        </ShareButton>
      {/if}
    {/snippet}
  </Lazy>
{/if}
