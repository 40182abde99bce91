import { decodeBlob } from '$lib/storage/decode';
import { isFullOfControls } from './import/file';

/** Files that cannot be opened here, and that each get advice of their own. */
const ADVISED_NAMES = {
  workbook: /\.(xlsb?|numbers)$/i,
  document: /\.(docx?|odt|pages|rtf|pdf|pptx?)$/i,
  ankiPackage: /\.(apkg|colpkg)$/i,
  h5p: /\.h5p$/i,
};

type Advised = keyof typeof ADVISED_NAMES;

/** 'list' is text, an .xlsx or an .ods. */
export type FileKind =
  'picture' | 'deck' | 'list' | Advised | 'notAList' | 'emptyFile' | 'unreadable';

const HEAD_BYTES = 512;
const PICTURE_NAME = /\.(jpe?g|jfif|png|gif|webp|avif|bmp|svg|hei[cf]|tiff?|dng|cr[23]|nef|arw)$/i;
const PICTURE_START = /^(\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|....ftyp(avif|hei|mif1))/s;
/** ZIP, which holds today's office files, and the container of the older ones. */
// eslint-disable-next-line no-control-regex
const OFFICE_START = /^(PK\x03\x04|\xd0\xcf\x11\xe0)/;
const OPENED_NAME = /\.(xls[xm]|ods|[ct]sv)$/i;

const DOCUMENT_START = /^(%PDF|\{\\rtf|<!doctype|<html|<\?xml)/i;
/** Without its mark, UTF-16 has a single zero beside each Latin letter and line break. */
const UNMARKED_UTF16 = /^\0?([^\0]\0){4}|[^\0]\0[\r\n]|[\r\n]\0[^\0]/;

function kindOfText(name: string, head: string): FileKind {
  const isText = !isFullOfControls(head) || (UNMARKED_UTF16.test(head) && !head.includes('\0\0\0'));
  if (!isText || DOCUMENT_START.test(head.trimStart())) return 'notAList';
  return /\.json$/i.test(name) || /^\s*\{\s*"/.test(head) ? 'deck' : 'list';
}

async function kindOfReadable(file: File): Promise<FileKind> {
  const head = file.slice(0, HEAD_BYTES);
  const start = String.fromCharCode(...new Uint8Array(await head.slice(0, 16).arrayBuffer()));
  if (file.type.startsWith('image/') || PICTURE_NAME.test(file.name) || PICTURE_START.test(start)) {
    return 'picture';
  }
  const advised = Object.entries(ADVISED_NAMES).find(([, name]) => name.test(file.name));
  if (advised) return advised[0] as Advised;
  if (!OFFICE_START.test(start)) return kindOfText(file.name, await decodeBlob(head));
  if (!OPENED_NAME.test(file.name)) return 'notAList';
  // A workbook with a password lies in the older container.
  return start.startsWith('PK') ? 'list' : 'workbook';
}

/** By what is in the file, where its name may mislead. */
export async function kindOf(file: File): Promise<FileKind> {
  return file.size === 0 ? 'emptyFile' : kindOfReadable(file).catch(() => 'unreadable');
}
