<script lang="ts">
  import Editor from '$lib/editor/view/Editor.svelte';
</script>

<Editor />
