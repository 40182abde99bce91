import { placeOf } from '$lib/features/album/stickers';
import type { Face } from '$lib/decks/deck';
import { iconOf } from '$lib/board/seatAppearance';
import { loadBuiltInFaces } from '$lib/decks/builtInDecks';
import { translator } from '$lib/i18n/language.svelte';
import { iconUrl } from '$lib/ui/urls';

const askedFor: string[] = [];
let pages: Partial<Record<string, Face[]>> = $state.raw({});

/** A sticker's face. Undefined until its deck is here, which the first call asks for. */
export function faceOf(picture: string): Face | undefined {
  const { page, face } = placeOf(picture);
  const key = page + translator.language;
  if (!askedFor.includes(key)) {
    askedFor.push(key);
    loadBuiltInFaces(page).then(
      (faces) => (pages = { ...pages, [key]: faces }),
      () => askedFor.splice(askedFor.indexOf(key), 1),
    );
  }
  return pages[key]?.[face];
}

/** A star stands in while the picture is on its way. */
export function pictureUrl(picture: string): string {
  const icon = iconOf(picture);
  const face = icon ? undefined : faceOf(picture);
  if (face?.kind !== 'drawing') return iconUrl(icon ?? 'star');
  return `data:image/svg+xml,${encodeURIComponent(face.drawing)}`;
}
