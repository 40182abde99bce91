import * as v from 'valibot';

/** Describes a value that is stored as `{ version, ...fields }`. */
export interface Format<Value extends object> {
  version: number;
  /** Each converts data of its version to the next. A version that only adds fields needs none. */
  migrations?: Record<number, (data: Record<string, unknown>) => Record<string, unknown>>;
  /** The schema of the latest version. */
  schema: v.GenericSchema<unknown, Value>;
}

export type ParseResult<Value> =
  | { status: 'whole'; value: Value }
  | { status: 'damaged'; value: Value | undefined }
  | { status: 'newer'; value: undefined };

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const durationSchema = v.pipe(v.number(), v.finite(), v.minValue(0));

export function addVersion<Value extends object>(format: Format<Value>, value: Value): object {
  return { version: format.version, ...value };
}

export function isObject(data: unknown): data is Record<string, unknown> {
  return typeof data === 'object' && data !== null;
}

export function isNewer(format: { version: number }, data: unknown): boolean {
  return isObject(data) && typeof data.version === 'number' && data.version > format.version;
}

/** Returns undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Deletes the deepest existing property on the path. Returns whether there was one. */
function deleteAtPath(data: unknown, [key, ...deeper]: string[]): boolean {
  if (key === undefined || !isObject(data) || !Object.hasOwn(data, key)) return false;
  if (deleteAtPath(data[key], deeper)) return true;
  if (Array.isArray(data)) data.splice(Number(key), 1);
  else delete data[key];
  return true;
}

/** Returns whether the data has the format's version or an earlier one. */
export function isKnownVersion(format: { version: number }, data: unknown): boolean {
  const version = isObject(data) && data.version;
  return Number.isInteger(version) && Number(version) >= 1 && !isNewer(format, data);
}

/** Converts the data to the latest version. Data without a known version is returned unchanged. */
function migrate<Value extends object>(format: Format<Value>, data: unknown): unknown {
  if (!isObject(data) || !isKnownVersion(format, data)) return data;
  let fields = data;
  for (let version = Number(data.version); version < format.version; version++) {
    fields = format.migrations?.[version]?.(fields) ?? fields;
  }
  return { ...fields, version: format.version };
}

/** Migrates and validates stored data. Removes invalid parts until the rest is valid. */
export function parseStored<Value extends object>(
  format: Format<Value>,
  stored: unknown,
): ParseResult<Value> {
  if (isNewer(format, stored)) return { status: 'newer', value: undefined };
  let status: 'whole' | 'damaged' = isKnownVersion(format, stored) ? 'whole' : 'damaged';
  const data = migrate(format, stored);
  for (;;) {
    const result = v.safeParse(format.schema, data, { abortEarly: true });
    if (result.success) return { status, value: result.output };
    status = 'damaged';
    const path = result.issues[0].path?.map(({ key }) => String(key)) ?? [];
    if (!deleteAtPath(data, path)) return { status, value: undefined };
  }
}
