import * as v from 'valibot';

/** Something that is stored, as `{ version, ...fields }`. */
export interface Format<Value extends object> {
  version: number;
  schema: v.GenericSchema<unknown, Value>;
}

export type Reading<Value> =
  | { status: 'whole'; value: Value }
  | { status: 'damaged'; value: Value | undefined }
  | { status: 'newer'; value: undefined };

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const duration = v.pipe(v.number(), v.finite(), v.minValue(0));

export function stamped<Value extends object>(format: Format<Value>, value: Value): object {
  return { version: format.version, ...value };
}

export function isObject(data: unknown): data is Record<string, unknown> {
  return typeof data === 'object' && data !== null;
}

export function isNewer(format: { version: number }, data: unknown): boolean {
  return isObject(data) && typeof data.version === 'number' && data.version > format.version;
}

/** Undefined where the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Deletes the deepest thing on this path that exists. */
function cut(data: unknown, [key, ...deeper]: string[]): boolean {
  if (key === undefined || !isObject(data) || !Object.hasOwn(data, key)) return false;
  if (cut(data[key], deeper)) return true;
  if (Array.isArray(data)) data.splice(Number(key), 1);
  else delete data[key];
  return true;
}

/** Checks stored data. Damaged parts are cut out of `data` until the rest is valid. */
export function read<Value extends object>(format: Format<Value>, data: unknown): Reading<Value> {
  if (isNewer(format, data)) return { status: 'newer', value: undefined };
  let status: 'whole' | 'damaged' =
    isObject(data) && data.version === format.version ? 'whole' : 'damaged';
  for (;;) {
    const result = v.safeParse(format.schema, data, { abortEarly: true });
    if (result.success) return { status, value: result.output };
    status = 'damaged';
    const path = result.issues[0].path?.map(({ key }) => String(key)) ?? [];
    if (!cut(data, path)) return { status, value: undefined };
  }
}
