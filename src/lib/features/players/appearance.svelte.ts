// The names and pictures that are shown for players. A player's picture is a sticker.
import { type SeatProfiles, findPlayerIcon } from '$lib/board/seatAppearance';
import { findPlayer, type Player } from './roster';
import { players } from './players.svelte';
import { settings } from './settings.svelte';
import { getIconUrl } from '$lib/ui/urls';
import { gameTexts } from '$messages/game';
import { translator } from '$lib/i18n/siteTranslator.svelte';
import { parseStickerId } from '$lib/decks/stickerIds';
import type { Face } from '$lib/decks/deck';
import { loadBuiltInFaces } from '$lib/decks/loadBuiltIn';

/** Both are keyed by the deck's id and the language. */
const requestedKeys: string[] = [];
let loadedFaces: Partial<Record<string, Face[]>> = $state.raw({});

/** Returns undefined until the sticker's deck has loaded. The first call starts loading it. */
export function getStickerFace(stickerId: string): Face | undefined {
  const { page, face } = parseStickerId(stickerId);
  const key = page + translator.language;
  if (!requestedKeys.includes(key)) {
    requestedKeys.push(key);
    loadBuiltInFaces(page).then(
      (faces) => (loadedFaces = { ...loadedFaces, [key]: faces }),
      () => requestedKeys.splice(requestedKeys.indexOf(key), 1),
    );
  }
  return loadedFaces[key]?.[face];
}

/** Returns the URL of a star while the sticker is loading. */
export function getStickerUrl(stickerId: string): string {
  const icon = findPlayerIcon(stickerId);
  const face = icon ? undefined : getStickerFace(stickerId);
  if (face?.kind !== 'drawing') return getIconUrl(icon ?? 'star');
  return `data:image/svg+xml,${encodeURIComponent(face.drawing)}`;
}

/** The first player is called "Fox", after the default picture, until they enter a name. */
export function getPlayerName({ name }: Player): string {
  return name || translator.translate(gameTexts, 'seat0');
}

/** This tab's player has the first seat. `ids` are the players in the other seats. */
export function getSeatProfiles(ids: string[] = []): SeatProfiles {
  const seated = [players.current, ...ids.map((id) => findPlayer(players.roster, id))];
  return {
    iconUrl: getIconUrl,
    names: settings.current.names,
    named: { seated, pictureUrl: getStickerUrl },
  };
}
