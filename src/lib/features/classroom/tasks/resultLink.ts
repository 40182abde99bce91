// The link that a pupil sends to the teacher: `#result=<version>.<name>.<data>.<checksum>`. The
// name is not compressed, so that the teacher can see whose link was cut off.
import * as v from 'valibot';
import {
  fromBase64Url,
  toBase64Url,
  getChecksum,
  deflate,
  inflateWithinLimit,
} from '$lib/decks/linkEncoding';
import { sentResultSchema, type SentResult } from './classFormat';
import { cleanName, taskSchema, type Task } from './task';

const VERSION = 2;
const CHECKSUM_LENGTH = 7;

/** Mail programs may escape the `#` and the `=`. */
const LINK_START = /(?:#|%23)result(?:=3D|=|%3D)/i;
/** Characters that line wrapping, quoting and Markdown insert into a link, plain or URL-encoded. */
const ADDED_CHARACTERS = /[\s>|\\\p{Cf}]|%(?:0A|0D|20|3E)/giu;
/** The raw source of a mail ends each wrapped line with `=`. */
const STRAY_EQUALS = /(?<!result)=/gi;
const LINK_PARTS = /^(\d*)(?:\.([\w-]*)\.(?:([\w-]*)\.(\w*))?)?/;

export interface SubmittedResult {
  task: Task;
  result: SentResult;
}

export interface UnreadableLink {
  error: 'cut' | 'newer';
  /** The pupil's name or, if that is lost too, the link's number in the text. */
  name: string;
}

/** The checksum has a fixed length, so that text directly after the link can be ignored. */
const computeChecksum = (body: string): string => getChecksum(body).padStart(CHECKSUM_LENGTH, '0');

export async function writeResultLink({ task, result }: SubmittedResult): Promise<string> {
  const { id, title, deck, pairs } = task;
  const { seed, name, attempt, wrong, pupil, nameVersion } = result;
  const fields = [id, title, deck, pairs, seed, attempt, wrong, pupil, nameVersion];
  const data = await deflate(JSON.stringify(fields));
  const body = [VERSION, toBase64Url(new TextEncoder().encode(name)), data].join('.');
  return `#result=${body}.${computeChecksum(body)}`;
}

async function readResultLink(
  text: string,
  index: number,
): Promise<SubmittedResult | UnreadableLink> {
  const [, version, encodedName = '', data = '', checksum = ''] = LINK_PARTS.exec(text)!;
  let name = `#${index + 1}`;
  try {
    if (Number(version) > VERSION) return { error: 'newer', name };
    name = cleanName(new TextDecoder().decode(fromBase64Url(encodedName))) || name;
    if (!checksum.startsWith(computeChecksum([version, encodedName, data].join('.'))))
      return { error: 'cut', name };
    const [id, title, deck, pairs, seed, attempt, wrong, pupil, nameVersion] = JSON.parse(
      (await inflateWithinLimit(data))!,
    );
    const task = v.parse(taskSchema, { id, title, deck, pairs });
    const result = v.parse(sentResultSchema, { seed, name, attempt, wrong, pupil, nameVersion });
    return task.pairs.length ? { task, result } : { error: 'cut', name };
  } catch {
    return { error: 'cut', name };
  }
}

/** Returns an item for each result link in a URL, a chat or a mail. */
export function readResultLinks(text: string): Promise<(SubmittedResult | UnreadableLink)[]> {
  const unwrapped = text.replace(ADDED_CHARACTERS, '').replace(STRAY_EQUALS, '');
  return Promise.all(unwrapped.split(LINK_START).slice(1).map(readResultLink));
}
