import type { ListOptions } from '../lists/options';
import { readList, type List } from '../lists/read';

let latest: { text: string; options: ListOptions; list: List } | undefined;

/** `readList`, but once for each text: an edit asks for its result, and then the draft does. */
export function readOnce(text: string, options: ListOptions): List {
  if (latest?.text !== text || latest.options !== options) {
    latest = { text, options, list: readList(text, options) };
  }
  return latest.list;
}
