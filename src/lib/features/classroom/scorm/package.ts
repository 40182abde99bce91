import { Zip, ZipDeflate } from 'fflate';
import { editionOf, type PageGame } from '../webPage';
import { manifestOf, PAGE_FILE } from './manifest';

/** The bytes that are packed at a time. The page goes on answering while the next are read. */
const STEP = 128 * 1024;

async function add(zip: Zip, path: string, text: string): Promise<void> {
  const bytes = new Blob([text]);
  // Photos and sounds are compressed already: a higher level only takes longer.
  const file = new ZipDeflate(path, { level: 1 });
  zip.add(file);
  for (let from = 0; from < bytes.size; from += STEP) {
    const piece = await bytes.slice(from, from + STEP).arrayBuffer();
    file.push(new Uint8Array(piece), from + STEP >= bytes.size);
  }
}

/** A SCORM 1.2 package of this page. */
export async function scormPackage(game: PageGame, html: string): Promise<Blob> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  await add(zip, 'imsmanifest.xml', manifestOf(game.name, editionOf(game), game.passMark));
  await add(zip, PAGE_FILE, html);
  zip.end();
  return new Blob(parts, { type: 'application/zip' });
}
