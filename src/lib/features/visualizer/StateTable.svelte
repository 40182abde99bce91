<script lang="ts">
  import { useTexts } from '$lib/i18n/context';
  import { translator } from '$lib/i18n/siteTranslator.svelte';
  import { chartTexts } from '$messages/chart';
  import { stateTexts } from '$messages/state';
  import { listStates, gameChart, getStatePath } from './model';

  let { phase }: { phase: string } = $props();

  const t = useTexts(chartTexts);
</script>

<section class="panel stack">
  <h2>{t('table')}</h2>
  <table aria-label={t('table')}>
    <thead>
      <tr>
        <th scope="col">{t('state')}</th>
        <th scope="col">{t('description')}</th>
        <th scope="col">{t('transitions')}</th>
      </tr>
    </thead>
    <tbody>
      {#each listStates(gameChart) as { id, key, invokes, transitions } (id)}
        <tr aria-current={key === phase || undefined}>
          <th scope="row"><code>{getStatePath(id) || t('anyState')}</code></th>
          <td>
            {translator.translate(stateTexts, key)}
            {#each invokes as actor (actor)}<span class="note">
                <code>invoke {actor}</code>
              </span>{/each}
          </td>
          <td>
            <ul class="plain-list">
              {#each transitions as { id, trigger, condition, actions, target } (id)}
                <li>
                  <code dir="ltr">
                    {trigger}
                    {condition}
                    {actions.length ? `/ ${actions.join(', ')}` : ''} → {getStatePath(target)}
                  </code>
                </li>
              {/each}
            </ul>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  [aria-current] {
    background: color-mix(in srgb, var(--accent) 16%, var(--surface));
    outline: 2px solid var(--accent);
  }
  th code {
    color: var(--brand);
    font-weight: 700;
  }
  li + li {
    margin-top: 0.3em;
  }
  @media (max-width: 44rem) {
    tr {
      display: grid;
      overflow-wrap: anywhere;
      padding: 0.3em 0;
      border-bottom: 1px solid var(--edge);
    }
    thead {
      position: absolute;
      clip-path: inset(50%);
    }
    tbody tr > :is(th, td) {
      padding-block: 0.15em;
      border: 0;
    }
  }
</style>
