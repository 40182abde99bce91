// The script of an exported web page. features/classroom/export/webPage.ts writes its HTML.
import { mount } from 'svelte';
import { findScormApi, type ScormWindow } from '$lib/features/classroom/export/scorm/api';
import { startScormReporter } from '$lib/features/classroom/export/scorm/reporter';
import type { PageData } from '$lib/features/classroom/export/webPage';
import { markHydrated } from '$lib/ui/page.svelte';
import { pauseWhenHidden } from '$lib/session/gameSession';
import '../app.css';
import '$lib/decks/ready/motifs.css';
import { createPageSession, createTabScormApi } from './pageGame';
import Standalone from './Standalone.svelte';

const page: PageData = JSON.parse(document.getElementById('game')!.textContent!);
const api = findScormApi(window as ScormWindow);
const reporter = startScormReporter(api ?? createTabScormApi(page.edition), page, () =>
  performance.now(),
);
const session = createPageSession(page, reporter);

markHydrated();
// The advice is not in a <noscript>, because it must also show if the script is blocked or fails.
document.getElementById('advice')!.remove();
mount(Standalone, {
  target: document.body,
  props: { session, page, reporter, hasPlatform: !!api },
});
session.actor.start();
pauseWhenHidden(session, { shouldResume: false });

// This listener runs after the one of pauseWhenHidden, so the game has already been saved.
addEventListener('pagehide', () => reporter.finish());
// A finished SCORM session accepts no more calls, so a page restored from the cache must reload.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
