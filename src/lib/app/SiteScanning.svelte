<script lang="ts">
  import { page } from '$app/state';
  import Scanning from '$lib/board/scanning/Scanning.svelte';
  import { settings } from '$lib/features/players/settings.svelte';
  import { getAbsoluteUrl } from '$lib/ui/urls';

  /** The pages that a switch can operate. The others need typing or files, and so a helper. */
  const pages = ['', 'menu/', 'learn/', 'album/'].map(getAbsoluteUrl);

  const { scanning, scanPace } = $derived(settings.current);
</script>

{#if scanning !== 'off' && pages.includes(page.url.origin + page.url.pathname)}
  <Scanning mode={scanning} pace={scanPace} {pages} />
{/if}
