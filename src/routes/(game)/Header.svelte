<script lang="ts">
  import Logo from '$lib/site/shell/Logo.svelte';
  import Navigation from '$lib/site/shell/Navigation.svelte';
  import Notices from '$lib/site/shell/Notices.svelte';
</script>

<header>
  <h1 tabindex="-1"><Logo /></h1>
  <Navigation isCompact />
</header>
<Notices />

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 4px;
  }
  h1 {
    /* The system's font may be wider, until the game's own has come. */
    min-width: 0;
    overflow-x: clip;
    outline: 0;
    font-size: min(1em, (100cqw - 208px) / 10.5);
  }
  /* Too narrow for one line. */
  @container (max-width: 330px) {
    h1 {
      font-size: min(0.72em, (100cqw - 204px) / 5.6);
    }
    h1 :global(span span) {
      display: block;
    }
  }
</style>
