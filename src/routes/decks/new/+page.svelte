<script lang="ts">
  import Editor from '$lib/features/editor/view/Editor.svelte';
</script>

<Editor />
