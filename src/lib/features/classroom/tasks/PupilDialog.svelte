<!-- @component Lets the teacher rename a pupil, join or separate rows, and delete a result. -->
<script lang="ts">
  import { useTexts } from '$lib/i18n/context';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { bin } from '$lib/ui/icons';
  import Select from '$lib/ui/Select.svelte';
  import { classTexts } from '$messages/class';
  import type { ClassPage } from './classPage.svelte';
  import type { PupilResult } from './classFormat';
  import { getScore, type PupilRow } from './classRows';
  import { deleteResult, joinRows, renamePupil, separateRow } from './classTable';
  import RenameForm from './RenameForm.svelte';
  import { getNameKey, MAX_NAME_LENGTH, type Task } from './task';

  interface Props {
    task: Task;
    row: PupilRow;
    rows: PupilRow[];
    classPage: ClassPage;
    onclose: () => void;
  }

  let { task, row, rows, classPage, onclose }: Props = $props();

  const t = useTexts(classTexts);
  const otherRows = $derived(rows.filter(({ id }) => id !== row.id));
  const namesake = $derived(
    otherRows.find(({ name }) => getNameKey(name) === getNameKey(row.name)),
  );

  let chosenId: string | undefined = $state();

  const rowToJoin = $derived(otherRows.find(({ id }) => id === chosenId) ?? namesake);

  function formatRow(id: string | undefined): string {
    const found = otherRows.find((other) => other.id === id);
    return found ? `${found.name} (${t('percent', { score: found.bestScore })})` : '–';
  }

  function rename(name: string): void {
    const { namedPupil } = row;
    void classPage.change(task, (table) => renamePupil(table, namedPupil, name));
  }

  function join({ id: otherId, results }: PupilRow): void {
    const { id, name } = row;
    const undo = { key: 'joined' as const, name, results };
    void classPage.change(task, (table) => joinRows(table, id, otherId), undo);
  }

  function separate(): void {
    const { id } = row;
    void classPage.change(task, (table) => separateRow(table, id));
  }

  function remove(result: PupilResult): void {
    const undo = { key: 'resultDeleted' as const, name: row.name, results: [result] };
    void classPage.change(task, (table) => deleteResult(table, result.seed), undo);
  }
</script>

<Dialog title={row.name} {onclose}>
  {#snippet children(close)}
    {const runAndClose = (action: () => void): void => {
      action();
      close();
    }}
    <RenameForm
      label={t('name')}
      name={row.name}
      maxLength={MAX_NAME_LENGTH}
      onrename={rename}
      ondone={close}
    />
    <ul class="plain-list stack">
      {#each row.results as result (result.seed)}
        {const label = $derived(
          t('tryScore', { attempt: result.attempt, score: getScore(task, result) }),
        )}
        <li class="row">
          <span>{label}</span>
          <Button
            icon={bin}
            tone="danger"
            label={t('deleteResult', { result: label })}
            onclick={() => runAndClose(() => remove(result))}
          />
        </li>
      {/each}
    </ul>
    {#if otherRows.length}
      <div class="row field-row">
        <Select
          label={t('samePupil')}
          options={[...(namesake ? [] : [undefined]), ...otherRows.map(({ id }) => id)]}
          value={rowToJoin?.id}
          getLabel={formatRow}
          onchange={(id) => (chosenId = id)}
        />
        <Button disabled={!rowToJoin} onclick={() => runAndClose(() => join(rowToJoin!))}>
          {t('join')}
        </Button>
      </div>
    {/if}
    {#if row.isJoined}<Button onclick={() => runAndClose(separate)}>{t('separate')}</Button>{/if}
  {/snippet}
</Dialog>

<style>
  li {
    justify-content: space-between;
  }
</style>
