<script lang="ts">
  import EditorRoute from '../EditorRoute.svelte';
</script>

<EditorRoute />
