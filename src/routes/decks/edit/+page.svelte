<script lang="ts">
  import Editor from '../EditorRoute.svelte';
</script>

<Editor />
