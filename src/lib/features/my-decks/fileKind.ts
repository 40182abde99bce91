import { decodeBlob } from '$lib/storage/decode';

/** File types that cannot be imported. Each has a message that tells the user what to do instead. */
const UNSUPPORTED_NAMES = {
  workbook: /\.(xlsb?|numbers)$/i,
  document: /\.(docx?|odt|pages|rtf|pdf|pptx?)$/i,
  ankiPackage: /\.(apkg|colpkg)$/i,
  h5p: /\.h5p$/i,
};

type UnsupportedKind = keyof typeof UNSUPPORTED_NAMES;

/** A 'list' is text, .xlsx or .ods. The kinds after it are also the keys of their error messages. */
export type FileKind =
  'picture' | 'deck' | 'list' | UnsupportedKind | 'notAList' | 'emptyFile' | 'unreadable';

const HEAD_BYTES = 512;
const PICTURE_NAME = /\.(jpe?g|jfif|png|gif|webp|avif|bmp|svg|hei[cf]|tiff?|dng|cr[23]|nef|arw)$/i;
const PICTURE_START = /^(\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|....ftyp(avif|hei|mif1))/s;
/** Matches ZIP, the container of current office files, and OLE, the container of older ones. */
// eslint-disable-next-line no-control-regex
const OFFICE_START = /^(PK\x03\x04|\xd0\xcf\x11\xe0)/;
const SPREADSHEET_NAME = /\.(xls[xm]|ods|[ct]sv)$/i;
const DOCUMENT_START = /^(%PDF|\{\\rtf|<!doctype|<html|<\?xml)/i;
/** UTF-16 without a byte order mark has one zero byte beside each Latin letter and line break. */
const UNMARKED_UTF16 = /^\0?([^\0]\0){4}|[^\0]\0[\r\n]|[\r\n]\0[^\0]/;

/** Matches terminal colour codes, byte order marks, and control characters but tabs and line ends. */
// eslint-disable-next-line no-control-regex
export const CONTROL_CHARACTERS = /\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufeff]/g;

/** Returns whether the text looks like binary data. Zeros that pad the end of a file are ignored. */
export function hasManyControlCharacters(text: string): boolean {
  let end = text.length;
  while (text[end - 1] === '\0') end--;
  return (text.slice(0, end).match(CONTROL_CHARACTERS)?.length ?? 0) > 2 + end / 20;
}

function detectTextKind(name: string, head: string): FileKind {
  const isUtf16 = UNMARKED_UTF16.test(head) && !head.includes('\0\0\0');
  const isText = isUtf16 || !hasManyControlCharacters(head);
  if (!isText || DOCUMENT_START.test(head.trimStart())) return 'notAList';
  return /\.json$/i.test(name) || /^\s*\{\s*"/.test(head) ? 'deck' : 'list';
}

async function detectKindOrThrow(file: File): Promise<FileKind> {
  const head = file.slice(0, HEAD_BYTES);
  const start = String.fromCharCode(...new Uint8Array(await head.slice(0, 16).arrayBuffer()));
  if (file.type.startsWith('image/') || PICTURE_NAME.test(file.name) || PICTURE_START.test(start)) {
    return 'picture';
  }
  const unsupported = Object.entries(UNSUPPORTED_NAMES).find(([, name]) => name.test(file.name));
  if (unsupported) return unsupported[0] as UnsupportedKind;
  if (!OFFICE_START.test(start)) return detectTextKind(file.name, await decodeBlob(head));
  if (!SPREADSHEET_NAME.test(file.name)) return 'notAList';
  // An .xlsx in the OLE container is protected by a password, and cannot be read.
  return start.startsWith('PK') ? 'list' : 'workbook';
}

/** Looks at the file's first bytes as well as its name, because the name can be wrong. */
export async function detectFileKind(file: File): Promise<FileKind> {
  return file.size === 0 ? 'emptyFile' : detectKindOrThrow(file).catch(() => 'unreadable');
}
