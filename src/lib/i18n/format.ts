/** A placeholder. With `forms`, its number picks one of them: `=0`, `one`, `few` and so on. */
export interface Placeholder {
  name: string;
  forms?: { [form: string]: Message | undefined };
}

/** An ICU message as the build compiles it. */
export type Message = string | (string | Placeholder)[];

/** A language's messages, by section and key. */
export type Catalog = Record<string, Record<string, Message>>;

export type MessageValues = Record<string, string | number>;

const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

export function formatNumber(value: number, language: string): string {
  // No language groups these, and the first number that `Intl` formats takes longer than a tap.
  const isPlain = Number.isInteger(value) && value >= 0 && value < 1000;
  // The clock and the sums have Latin digits, so every figure does.
  return isPlain ? String(value) : value.toLocaleString(language, { numberingSystem: 'latn' });
}

export function formatMessage(
  message: Message,
  language: string,
  values: MessageValues = {},
): string {
  if (typeof message === 'string') return message;
  const fill = ({ name, forms }: Placeholder): string => {
    const value = values[name] ?? `{${name}}`;
    if (forms) {
      const form =
        forms[`=${value}`] ?? forms[new Intl.PluralRules(language).select(Number(value))];
      return formatMessage(form ?? forms.other!, language, values);
    }
    if (typeof value === 'number') return formatNumber(value, language);
    // Isolated, a name in another script cannot reorder its sentence.
    return RIGHT_TO_LEFT.test(message.join() + value) ? `\u2068${value}\u2069` : value;
  };
  return message.map((part) => (typeof part === 'string' ? part : fill(part))).join('');
}

export function formatPercent(percent: number, language: string): string {
  return (percent / 100).toLocaleString(language, { style: 'percent', numberingSystem: 'latn' });
}

/** MM:SS; the minutes grow past 99. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return [Math.floor(seconds / 60), seconds % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}
