<script lang="ts" module>
  /** Parts tend to fail together. The last to fail speaks for all, and tries them all again. */
  let failed: (() => Promise<boolean>)[] = $state.raw([]);

  async function attemptAll(): Promise<boolean> {
    return (await Promise.all(failed.map((attempt) => attempt()))).every(Boolean);
  }
</script>

<script lang="ts" generics="Part">
  import { onMount, type Snippet } from 'svelte';
  import LoadFailed from './LoadFailed.svelte';
  import { retryOrReload } from './page.svelte';

  interface Props {
    load: () => Promise<Part>;
    children?: Snippet<[Part]>;
  }

  let { load, children }: Props = $props();

  let part: Part | undefined = $state.raw();
  let isGone = false;

  function withdraw(): void {
    failed = failed.filter((other) => other !== attempt);
  }

  async function attempt(): Promise<boolean> {
    try {
      part = await load();
      withdraw();
      return true;
    } catch {
      if (!isGone && !failed.includes(attempt)) failed = [...failed, attempt];
      return false;
    }
  }

  onMount(() => {
    void attempt();
    return () => {
      isGone = true;
      withdraw();
    };
  });
</script>

{#if part}
  {@render children?.(part)}
{:else if failed.at(-1) === attempt}
  <LoadFailed onretry={() => retryOrReload(attemptAll)} />
{/if}
