<script lang="ts">
  import GamePage from '$lib/app/game/GamePage.svelte';
</script>

<svelte:head><title>Memory Match</title></svelte:head>

<GamePage />
