import { placeOf } from '../../album/stickers';
import type { Face } from '../../decks/deck';
import type { BuiltInId } from '../../decks/faces/builtIn';
import { iconOf } from '../../players/looks';
import { loadBuiltInFaces } from '../decks/builtInDecks';
import { iconUrl } from '../shell/urls';

const askedFor: BuiltInId[] = [];
let pages: Partial<Record<BuiltInId, Face[]>> = $state.raw({});

/** Undefined until its deck is here, which the first call asks for. */
export function faceOf(picture: string): Face | undefined {
  const { page, face } = placeOf(picture);
  if (!askedFor.includes(page)) {
    askedFor.push(page);
    loadBuiltInFaces(page).then(
      (faces) => (pages = { ...pages, [page]: faces }),
      () => askedFor.splice(askedFor.indexOf(page), 1),
    );
  }
  return pages[page]?.[face];
}

/** A star stands in while the picture is on its way. */
export function pictureUrl(picture: string): string {
  const icon = iconOf(picture);
  const face = icon ? undefined : faceOf(picture);
  if (face?.kind !== 'drawing') return iconUrl(icon ?? 'star');
  return `data:image/svg+xml,${encodeURIComponent(face.drawing)}`;
}
