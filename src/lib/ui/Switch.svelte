<script lang="ts">
  import { isHydrated } from './page.svelte';

  interface Props {
    label: string;
    note?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  let { label, note, checked, onchange }: Props = $props();

  const id = $props.id();
</script>

<div>
  <label class="single-row">
    <input
      type="checkbox"
      {checked}
      disabled={!isHydrated()}
      aria-describedby={note && id}
      onchange={({ currentTarget }) => onchange(currentTarget.checked)}
    />
    {label}
  </label>
  {#if note}<p class="note" {id}>{note}</p>{/if}
</div>

<style>
  label {
    gap: 12px;
    min-height: 44px;
    /* The note below is pulled up by this much, and must not touch a label of two lines. */
    padding-block: 0.4em;
    cursor: pointer;
  }
  p {
    margin-block: -0.4em 0;
    margin-inline: 64px 0;
  }
  input {
    flex: none;
    width: 52px;
    height: 30px;
    margin: 0;
    border: 2px solid var(--soft);
    border-radius: 15px;
    background: radial-gradient(circle, var(--soft) 9px, transparent 10px) 0 / 26px no-repeat;
    appearance: none;
    cursor: pointer;
    transition: background-position 0.15s;
  }
  input:checked {
    border-color: var(--back);
    background: radial-gradient(circle, #fff 10px, transparent 11px) 100% / 26px no-repeat
      var(--back);
  }
  :global([dir='rtl']) input {
    scale: -1 1;
  }
  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>
