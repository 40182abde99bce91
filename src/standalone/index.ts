// The script of an exported web page. `webPage` in src/lib/classroom writes the page around it.
import { mount } from 'svelte';
import { loadRichFaces } from '$lib/board/faces/load.svelte';
import { findApi, type Frame } from '$lib/features/classroom/scorm/api';
import { startLesson } from '$lib/features/classroom/scorm/lesson';
import type { PageData } from '$lib/features/classroom/webPage';
import { scripts } from '$lib/ui/live.svelte';
import { pauseWhenAway } from '$lib/session/hiddenTab';
import '../app.css';
import { pageGame } from './pageGame';
import Standalone from './Standalone.svelte';
import { tabPlatform } from './tabPlatform';

const page: PageData = JSON.parse(document.getElementById('game')!.textContent!);
const api = findApi(window as Frame);
const lesson = startLesson(api ?? tabPlatform(page.edition), page, () => performance.now());
const game = pageGame(page, lesson);

await loadRichFaces();
scripts.areLive = true;
// Not a <noscript>: a browser that blocks the script, or is too old for it, would hide that.
document.getElementById('advice')!.remove();
mount(Standalone, { target: document.body, props: { game, page, lesson, hasPlatform: !!api } });
game.actor.start();
pauseWhenAway(game, { resumes: false });

// The game's own listener has paused and saved it by then.
addEventListener('pagehide', () => lesson.finish());
// A finished lesson hears nothing more, so a page that comes back has to begin another.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
