// `#result=<version>.<name>.<data>.<checksum>`. The name stands apart, so that a cut link has it.
import * as v from 'valibot';
import { clipped } from '$lib/decks/model';
import { fromBase64Url, toBase64Url } from '$lib/decks/share/base64url';
import { checksumOf, deflate, inflateCapped } from '$lib/decks/share/packing';
import { resultSchema, type Result } from './classBook';
import { PUPIL_NAME_LENGTH, taskSchema, type Task } from './triesFormat';

const VERSION = 1;
const CHECKSUM_LENGTH = 7;

/** Mail programs write its signs in several ways. */
const START = /(?:#|%23)result(?:=3D|=|%3D)/i;
/** What wrapping, quoting and Markdown put into a link, also as an address bar writes it. */
const WRAPPING = /[\s>|\\\p{Cf}]|%(?:0A|0D|20|3E)/giu;
/** A mail's source ends each wrapped line with one. */
const STRAY_EQUALS = /(?<!result)=/gi;
const PARTS = /^(\d*)(?:\.([\w-]*)\.(?:([\w-]*)\.(\w*))?)?/;
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u200b]/gu;

export interface HandedIn {
  task: Task;
  result: Result;
}

export interface Unread {
  fault: 'cut' | 'newer';
  /** The pupil's, or else the link's number in the text. */
  name: string;
}

export function tidyName(name: string): string {
  return clipped(name.replace(CONTROLS, ' ').replace(/\s+/g, ' ').trim(), PUPIL_NAME_LENGTH);
}

/** Of one length, so that whatever follows the link is no part of it. */
const sealOf = (body: string): string => checksumOf(body).padStart(CHECKSUM_LENGTH, '0');

export async function writeResult({ task, result }: HandedIn): Promise<string> {
  const { id, title, deck, pairs } = task;
  const { seed, name, attempt, wrong } = result;
  const data = await deflate(JSON.stringify([id, title, deck, pairs, seed, attempt, wrong]));
  const body = [VERSION, toBase64Url(new TextEncoder().encode(name)), data].join('.');
  return `#result=${body}.${sealOf(body)}`;
}

async function readResult(text: string, index: number): Promise<HandedIn | Unread> {
  const [, version, packedName = '', data = '', seal = ''] = PARTS.exec(text)!;
  let name = `#${index + 1}`;
  try {
    if (Number(version) > VERSION) return { fault: 'newer', name };
    name = tidyName(new TextDecoder().decode(fromBase64Url(packedName))) || name;
    if (!seal.startsWith(sealOf([version, packedName, data].join('.'))))
      return { fault: 'cut', name };
    const [id, title, deck, pairs, seed, attempt, wrong] = JSON.parse((await inflateCapped(data))!);
    const task = v.parse(taskSchema, { id, title, deck, pairs });
    return { task, result: v.parse(resultSchema, { seed, name, attempt, wrong }) };
  } catch {
    return { fault: 'cut', name };
  }
}

/** One for each link in an address, a chat or a mail. */
export function readResults(text: string): Promise<(HandedIn | Unread)[]> {
  const unwrapped = text.replace(WRAPPING, '').replace(STRAY_EQUALS, '');
  return Promise.all(unwrapped.split(START).slice(1).map(readResult));
}
