<!-- @component The content of an exported web page or SCORM package. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { lessonTexts } from '$messages/lesson';
  import { provideGame } from '$lib/board/context.svelte';
  import { faceViews } from '$lib/board/faces/views';
  import GameScreen from '$lib/board/GameScreen.svelte';
  import GameSounds from '$lib/board/GameSounds.svelte';
  import type { ResultArea } from '$lib/board/result/GameOver.svelte';
  import Scanning from '$lib/board/scanning/Scanning.svelte';
  import type { ScormReporter } from '$lib/features/classroom/export/scorm/reporter';
  import type { PageData } from '$lib/features/classroom/export/webPage';
  import TaskPart from '$lib/features/classroom/tasks/TaskPart.svelte';
  import { provideTranslator, useTexts } from '$lib/i18n/context';
  import { createTranslator } from '$lib/i18n/translate';
  import type { GameSession } from '$lib/session/gameSession';
  import { LocalStore } from '$lib/storage/localStore';
  import Banner from '$lib/ui/Banner.svelte';
  import UserText from '$lib/ui/UserText.svelte';
  import ReportedScore from './ReportedScore.svelte';

  interface Props {
    session: GameSession<'undo'>;
    page: PageData;
    reporter: ScormReporter;
    /** Whether the page runs inside a learning platform. */
    hasPlatform: boolean;
  }

  let props: Props = $props();

  const { session, page, reporter, hasPlatform } = untrack(() => props);
  const { error } = reporter;
  const { name, icons, options, catalog, classPage, scan } = page;

  provideTranslator(createTranslator(document.documentElement.lang, catalog));
  const game = provideGame(session, () => ({
    isCalm: options.calm,
    isNumbered: options.numbers,
    faceViews,
  }));
  const t = useTexts(lessonTexts);

  // Storage errors are ignored: a result then stays in memory until the page is closed.
  const store = new LocalStore(() => localStorage);

  let hasTones = $state(false);
</script>

{#snippet warning()}
  {#if $error}<Banner isAlert>{t($error)}</Banner>{/if}
{/snippet}

{#snippet task(area: ResultArea | 'board')}
  {#if classPage && !hasPlatform && game.loaded}<TaskPart
      {area}
      title={name}
      host={{ store, classPage }}
    />{/if}
{/snippet}

<GameScreen
  profiles={{ iconUrl: (icon) => icons[icon] }}
  bind:isSoundOn={hasTones}
  onundo={() => session.open('undo')}
>
  {#snippet header()}
    <header><h1 class="wrap-anywhere"><UserText text={name} /></h1></header>
  {/snippet}
  {#snippet banners()}
    {@render warning()}
    {@render task('board')}
    <GameSounds {hasTones} hasSpeech={Boolean(options.speak)} />
  {/snippet}
  {#snippet resultExtras(area)}
    {@render task(area)}
    {#if area === 'summary' && hasPlatform}
      <ReportedScore {page} {reporter} />
      {@render warning()}
    {/if}
  {/snippet}
</GameScreen>

{#if scan}<Scanning {...scan} />{/if}

<style>
  header {
    width: 100%;
  }
  h1 {
    color: var(--brand);
    font-size: 1.3em;
    line-height: 1.15;
    text-align: center;
  }
</style>
