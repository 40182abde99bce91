<!-- @component The button that sends the won deal and its result to a friend. -->
<script lang="ts">
  import ShareButton from '$lib/ui/ShareButton.svelte';
  import ShareDaily from './ShareDaily.svelte';
  import { getAbsoluteUrl } from '$lib/ui/urls';
  import { formatResult } from './resultText';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { isBuiltIn } from '$lib/decks/builtIn';
  import { countPairs } from '$lib/game/deal';
  import { getSizeChoice } from '$lib/game/sizes';
  import { useWonGame } from '$lib/board/context.svelte';
  import type { Deck } from '$lib/decks/deck';
  import { writeLink, type DealLink } from '$lib/session/link';
  import { players } from '$lib/features/players/players.svelte';
  import { local } from '$lib/features/players/stores';
  import { saveFirstResult } from './firstResults';
  import type { SharedResult } from '$lib/session/savedGame';
  import { useTexts } from '$lib/i18n/context';
  import { winTexts } from '$messages/win';

  interface Props {
    result: SharedResult;
    /** Resolves to the link fields that identify a deck, or undefined if it is too large. */
    getDeckLink: (deck: Deck) => Promise<DealLink | undefined>;
  }

  let { result, getDeckLink }: Props = $props();

  const t = useTexts(winTexts);
  const { loaded, isCalm } = useWonGame();
  const { deck, game } = loaded;
  const { deal, daily, practice, hand } = game;

  async function createLink(): Promise<{ url?: string }> {
    const deckLink = isBuiltIn(deal.deck) ? { deck: deal.deck } : await getDeckLink(deck);
    if (!deckLink) return {};
    const link = writeLink({
      ...deckLink,
      size: game.size === 'whole' && deck.own ? 'whole' : getSizeChoice(countPairs(deal)),
      seed: deal.seed,
      hand,
      twoBacks: !deck.own && deal.twoBacks,
      rival: isCalm ? undefined : { ...result, name: players.current.name },
      // Without `down`, a deck that asks for open cards would deal them to the friend.
      options: { look: deal.look ?? (deck.revealMode && 'down') },
    });
    return { url: getAbsoluteUrl(link) };
  }
</script>

{#if daily}
  <ShareDaily date={daily} {isCalm} />
{:else if !practice}
  <Lazy load={createLink}>
    {#snippet children({ url })}
      {#if url}
        <ShareButton
          {url}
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
