<!-- @component Calls `load` on mount and renders its result, or an error with a retry button. -->
<script lang="ts" module>
  /**
   * The retry functions of all instances that failed to load. Instances tend to fail together, so
   * only the last one shows an error, and its button retries them all.
   */
  let retries: (() => Promise<boolean>)[] = $state.raw([]);

  async function retryAll(): Promise<boolean> {
    return (await Promise.all(retries.map((retry) => retry()))).every(Boolean);
  }
</script>

<script lang="ts" generics="Loaded">
  import { onMount, type Snippet } from 'svelte';
  import LoadFailed from './LoadFailed.svelte';
  import { retryOrReload } from './page.svelte';

  interface Props {
    load: () => Promise<Loaded>;
    children?: Snippet<[Loaded]>;
  }

  let { load, children }: Props = $props();

  let loaded: Loaded | undefined = $state.raw();
  let isDestroyed = false;

  function clearError(): void {
    retries = retries.filter((other) => other !== tryLoad);
  }

  async function tryLoad(): Promise<boolean> {
    try {
      loaded = await load();
      clearError();
      return true;
    } catch {
      if (!isDestroyed && !retries.includes(tryLoad)) retries = [...retries, tryLoad];
      return false;
    }
  }

  onMount(() => {
    void tryLoad();
    return () => {
      isDestroyed = true;
      clearError();
    };
  });
</script>

{#if loaded}
  {@render children?.(loaded)}
{:else if retries.at(-1) === tryLoad}
  <LoadFailed onretry={() => retryOrReload(retryAll)} />
{/if}
