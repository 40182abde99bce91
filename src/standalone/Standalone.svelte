<script lang="ts">
  import { untrack } from 'svelte';
  import Sound from '$lib/audio/Sound.svelte';
  import FullGame from '$lib/board/FullGame.svelte';
  import Scanning from '$lib/board/scanning/Scanning.svelte';
  import UndoOffer from '$lib/board/UndoOffer.svelte';
  import type { Lesson } from '$lib/features/classroom/scorm/lesson';
  import TaskPart from '$lib/features/classroom/tasks/TaskPart.svelte';
  import type { PageData } from '$lib/features/classroom/webPage';
  import Banner from '$lib/ui/Banner.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { soundOff, soundOn } from '$lib/ui/icons';
  import type { Series } from '$lib/session/series';
  import { LocalStore } from '$lib/storage/localStore';
  import { provideTranslator, useTexts } from '$lib/i18n/context';
  import { translatorOf } from '$lib/i18n/translate';
  import { gameTexts } from '$messages/game';
  import { lessonTexts } from '$messages/lesson';
  import UserText from '$lib/ui/UserText.svelte';
  import Reported from './Reported.svelte';

  interface Props {
    game: Series<'undo'>;
    page: PageData;
    lesson: Lesson;
    hasPlatform: boolean;
  }

  let { game, page, lesson, hasPlatform }: Props = $props();

  const { trouble } = untrack(() => lesson);
  const { name, icons, options, catalog, classPage, scan } = untrack(() => page);
  const { calm: isCalm = false, numbers: isNumbered, speak: speaks = false } = options;
  const language = document.documentElement.lang;

  provideTranslator(translatorOf(language, catalog));
  const t = useTexts(gameTexts, lessonTexts);

  // With storage blocked, a result lasts as long as the page.
  const store = new LocalStore(
    () => localStorage,
    () => {},
  );

  let hasTones = $state(false);
</script>

{#snippet warning()}
  {#if $trouble}<Banner isAlert>{t($trouble)}</Banner>{/if}
{/snippet}

{#snippet task(place: string)}
  {#if classPage && !hasPlatform}
    <TaskPart {place} {game} title={name} {isCalm} host={{ store, classPage }} />
  {/if}
{/snippet}

<FullGame {game} cast={{ iconUrl: (icon) => icons[icon] }} {isCalm} {isNumbered}>
  {#snippet header()}<header>
      <h1><UserText text={name} /></h1>
    </header>{/snippet}
  {#snippet notes()}
    {@render warning()}
    {@render task('board')}
    <Sound {game} wishes={{ hasTones, speaks, isCalm, language }} />
  {/snippet}
  {#snippet aside()}<UndoOffer {game} onundo={() => game.open('undo')} />{/snippet}
  {#snippet additions(place)}
    {@render task(place)}
    {#if place === 'news' && hasPlatform}
      <Reported {game} {page} {lesson} />
      {@render warning()}
    {/if}
  {/snippet}
  {#snippet tools()}
    <Button
      icon={hasTones ? soundOn : soundOff}
      label={t('sound')}
      pressed={hasTones}
      onclick={() => (hasTones = !hasTones)}
    />
  {/snippet}
</FullGame>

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
    overflow-wrap: anywhere;
  }
</style>
