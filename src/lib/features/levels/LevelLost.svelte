<!-- @component The dialog after the last heart. It shows the pairs that the player forgot. -->
<script lang="ts">
  import { commonTexts } from '$messages/common';
  import { levelResultTexts } from '$messages/levelResult';
  import { siteTexts } from '$messages/site';
  import { useWonGame } from '$lib/board/context.svelte';
  import FaceView from '$lib/board/faces/FaceView.svelte';
  import { getClickPoint } from '$lib/board/input';
  import Hearts from '$lib/board/level/Hearts.svelte';
  import { countPairs } from '$lib/game/deal';
  import { ignoreSecondTap } from '$lib/game/doubleTap';
  import { countFoundPairs } from '$lib/game/state';
  import { judgeMoves, listSlippedPairs } from '$lib/game/verdicts';
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { play } from '$lib/ui/icons';
  import { getSiteUrl } from '$lib/ui/urls';

  const t = useTexts(levelResultTexts, commonTexts, siteTexts);
  const id = $props.id();
  const { state, loaded, session } = useWonGame();
  const found = countFoundPairs(state);
  const pairs = countPairs(state.deal);
  const faces = listSlippedPairs(judgeMoves(state)).map(([pair]) => loaded.deck.pairs[pair][0]);

  const tryAgain = (click: MouseEvent): void => session.playAgain({}, getClickPoint(click));
</script>

<!-- Closing the dialog changes no state. It uncovers the board, where Restart deals again. -->
<Dialog title={t(found * 2 >= pairs ? 'soClose' : 'goodTry')} describedBy={id} onclose={() => {}}>
  {#snippet illustration()}<p class="hearts"><Hearts count={0} /></p>{/snippet}
  <div {id} class="summary">
    <p>{t('found', { found, pairs })}</p>
    <p class="muted">{t('slipped')}</p>
    <ul class="plain-list row centred">
      {#each faces as face (face)}
        <li data-slipped>
          <div class="card-surface" aria-hidden="true"><FaceView {face} /></div>
          <span class="visually-hidden">{face.name}</span>
        </li>
      {/each}
    </ul>
  </div>
  <!-- A tap may have ended the last miss, so its second tap must not press a button here. -->
  <div class="buttons" onclickcapture={ignoreSecondTap}>
    <Button icon={play} tone="primary" onclick={tryAgain}>{t('retry')}</Button>
    <Button href={getSiteUrl('levels/')}>{t('allLevels')}</Button>
    <Button href={getSiteUrl('menu/')}>{t('menu')}</Button>
  </div>
</Dialog>

<style>
  .hearts {
    font-size: 1.8em;
    line-height: 0;
    text-align: center;
  }
  .summary {
    display: grid;
    gap: 0.4em;
    text-align: center;
  }
  ul {
    gap: 6px;
  }
  li div {
    width: 1em;
    height: 1em;
    border: 2px solid var(--accent);
    border-radius: 0.18em;
    font-size: 3.4em;
  }
  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px 8px;
  }
  .buttons > :global(button) {
    grid-column: span 2;
    min-height: 2.6em;
    font-size: 1.25em;
  }
</style>
