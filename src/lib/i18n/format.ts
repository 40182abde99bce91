/** A variable in a message. With `forms`, its value selects a plural form, such as `few`. */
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
  // No language groups the digits of these numbers, and the first use of `Intl` is slow enough to
  // delay a flip.
  const isSmallInteger = Number.isInteger(value) && value >= 0 && value < 1000;
  // All numbers use Latin digits, to match the clock and the arithmetic decks.
  return isSmallInteger
    ? String(value)
    : value.toLocaleString(language, { numberingSystem: 'latn' });
}

export function formatMessage(
  message: Message,
  language: string,
  values: MessageValues = {},
): string {
  if (typeof message === 'string') return message;
  const formatPlaceholder = ({ name, forms }: Placeholder): string => {
    const value = values[name] ?? `{${name}}`;
    if (forms) {
      const form =
        forms[`=${value}`] ?? forms[new Intl.PluralRules(language).select(Number(value))];
      return formatMessage(form ?? forms.other!, language, values);
    }
    if (typeof value === 'number') return formatNumber(value, language);
    // Unicode isolates keep a value in another writing direction from reordering the sentence.
    return RIGHT_TO_LEFT.test(message.join() + value) ? `\u2068${value}\u2069` : value;
  };
  return message
    .map((part) => (typeof part === 'string' ? part : formatPlaceholder(part)))
    .join('');
}

export function formatPercent(percent: number, language: string): string {
  return (percent / 100).toLocaleString(language, { style: 'percent', numberingSystem: 'latn' });
}

/** Returns MM:SS. The minutes can have more than two digits. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return [Math.floor(seconds / 60), seconds % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}
