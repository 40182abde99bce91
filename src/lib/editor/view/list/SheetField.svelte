<script lang="ts">
  import type { ListText } from '../../../lists/options';
  import type { Sheet } from '../../../lists/workbook';
  import { useTexts } from '../../../text/context';
  import { listTexts } from '$messages/list';
  import Select from '../../../components/Select.svelte';

  interface Props {
    text: string;
    sheets: Sheet[];
    sheet: number;
    onchange: (list: ListText) => void;
  }

  let { text, sheets, sheet, onchange }: Props = $props();

  const t = useTexts(listTexts);

  function choose(chosen: number): void {
    if (text !== sheets[sheet]?.text && !confirm(t('sheetQuestion'))) return;
    onchange({ text: sheets[chosen].text, options: { sheet: chosen } });
  }
</script>

<Select
  label={t('sheet')}
  value={sheet}
  options={[...sheets.keys()]}
  nameOf={(index) => sheets[index].name}
  onchange={choose}
/>
