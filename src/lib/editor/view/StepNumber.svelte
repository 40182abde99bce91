<script lang="ts">
  import { translator } from '../../site/shell/language.svelte';

  let { number }: { number: number } = $props();
</script>

<span class="step-{number}" aria-hidden="true">{number.toLocaleString(translator.language)}</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.2rem;
    height: 2.2rem;
    border: 1px solid transparent;
    border-radius: 12px;
    background: #ffc233;
    box-shadow: 0 3px 0 #d99400;
    color: #2b2150;
    font-size: 1.3rem;
    rotate: -5deg;
  }
  .step-2 {
    background: #6fd3ff;
    box-shadow: 0 3px 0 #2b9fd6;
    rotate: 4deg;
  }
  .step-3 {
    background: #6fe3b8;
    box-shadow: 0 3px 0 #0e9f6e;
  }
</style>
