import { Zip, ZipDeflate } from 'fflate';
import { escapeMarkup } from '../markup';
import { computeEdition, type PageGame } from '../webPage';

const PAGE_FILE = 'index.html';

/** Returns a manifest with one item, which launches the page. */
function writeManifest(game: PageGame): string {
  const { name, passMark } = game;
  const title = `<title>${escapeMarkup(name)}</title>`;
  const mastery = passMark ? `<adlcp:masteryscore>${passMark}</adlcp:masteryscore>` : '';
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="memory-match-${computeEdition(game)}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${title}
      <item identifier="game" identifierref="page" isvisible="true">
        ${title}${mastery}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE_FILE}">
      <file href="${PAGE_FILE}"/>
    </resource>
  </resources>
</manifest>
`;
}

/** Files are compressed in chunks of this size, so that the page stays responsive in between. */
const CHUNK_BYTES = 128 * 1024;

async function addFile(zip: Zip, path: string, text: string): Promise<void> {
  const blob = new Blob([text]);
  // Photos and sounds are already compressed, so a higher level would only take longer.
  const file = new ZipDeflate(path, { level: 1 });
  zip.add(file);
  for (let offset = 0; offset < blob.size; offset += CHUNK_BYTES) {
    const chunk = await blob.slice(offset, offset + CHUNK_BYTES).arrayBuffer();
    file.push(new Uint8Array(chunk), offset + CHUNK_BYTES >= blob.size);
  }
}

/** Returns a SCORM 1.2 zip file that contains the page. */
export async function createScormPackage(game: PageGame, html: string): Promise<Blob> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  await addFile(zip, 'imsmanifest.xml', writeManifest(game));
  await addFile(zip, PAGE_FILE, html);
  zip.end();
  return new Blob(parts, { type: 'application/zip' });
}
