import { escapeMarkup } from '../markup';

export const PAGE_FILE = 'index.html';

/** One organization, with one item, that launches the page. `id` is letters and digits. */
export function manifestOf(name: string, id: string, passMark?: number): string {
  const title = `<title>${escapeMarkup(name)}</title>`;
  const mastery = passMark ? `<adlcp:masteryscore>${passMark}</adlcp:masteryscore>` : '';
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="memory-match-${id}" version="1"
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
