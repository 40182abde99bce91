import * as v from 'valibot';

/** Something that is stored, as `{ version, ...fields }`. */
export interface Format<Value extends object> {
  version: number;
  /** By version: turns data of that version into the next. None where fields were only added. */
  migrations?: Record<number, (data: Record<string, unknown>) => Record<string, unknown>>;
  /** The version to write, where an earlier one holds this value. */
  versionOf?(value: Value): number;
  /** Of the latest version. */
  schema: v.GenericSchema<unknown, Value>;
}

export type Reading<Value> =
  | { status: 'whole'; value: Value }
  | { status: 'damaged'; value: Value | undefined }
  | { status: 'newer'; value: undefined };

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const duration = v.pipe(v.number(), v.finite(), v.minValue(0));

export function stamped<Value extends object>(format: Format<Value>, value: Value): object {
  return { version: format.versionOf?.(value) ?? format.version, ...value };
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

/** Whether the data names this version or an earlier one. */
export function isKnownVersion(format: { version: number }, data: unknown): boolean {
  const version = isObject(data) && data.version;
  return Number.isInteger(version) && Number(version) >= 1 && !isNewer(format, data);
}

/** The data in the shape of the latest version. Without a version, it is taken to be that. */
function migrated<Value extends object>(format: Format<Value>, data: unknown): unknown {
  if (!isObject(data) || !isKnownVersion(format, data)) return data;
  let fields = data;
  for (let version = Number(data.version); version < format.version; version++) {
    fields = format.migrations?.[version]?.(fields) ?? fields;
  }
  return { ...fields, version: format.version };
}

/** Migrates and checks stored data. Damaged parts are cut out until the rest is valid. */
export function read<Value extends object>(format: Format<Value>, stored: unknown): Reading<Value> {
  if (isNewer(format, stored)) return { status: 'newer', value: undefined };
  let status: 'whole' | 'damaged' = isKnownVersion(format, stored) ? 'whole' : 'damaged';
  const data = migrated(format, stored);
  for (;;) {
    const result = v.safeParse(format.schema, data, { abortEarly: true });
    if (result.success) return { status, value: result.output };
    status = 'damaged';
    const path = result.issues[0].path?.map(({ key }) => String(key)) ?? [];
    if (!cut(data, path)) return { status, value: undefined };
  }
}
