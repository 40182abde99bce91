<script lang="ts">
  import Editor from '../editor/Editor.svelte';
</script>

<Editor />
