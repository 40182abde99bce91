// The names and pictures that are shown for players. A player's picture is a sticker.
import { type SeatProfiles, findPlayerIcon } from '$lib/board/seatAppearance';
import { findPlayer, FIRST_PLAYER, UNNAMED_PLAYER, type Player } from './roster';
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

/** Returns the name of a sticker with a capital letter, or '' while the sticker is loading. */
export function getStickerName(stickerId: string): string {
  const word = getStickerFace(stickerId)?.name ?? '';
  return word.charAt(0).toLocaleUpperCase(translator.language) + word.slice(1);
}

/** A player with no name is called after their picture, such as "Fox". */
function getPlainName({ name, picture }: Player): string {
  const shown = name || (picture !== UNNAMED_PLAYER.picture && getStickerName(picture));
  return shown || translator.translate(gameTexts, 'seat0');
}

/** Returns a different name for each player. A repeated name gets a number, as in "Mia 2". */
export function listPlayerNames(list: Player[]): string[] {
  const names: string[] = [];
  const isTaken = (name: string): boolean =>
    names.some((other) => other.toLowerCase() === name.toLowerCase());
  for (const plainName of list.map(getPlainName)) {
    let name = plainName;
    for (let number = 2; isTaken(name); number++) name = `${plainName} ${number}`;
    names.push(name);
  }
  return names;
}

/** No two players on this device get the same name. */
export function getPlayerName(player: Player): string {
  const list = players.roster.players;
  return (
    listPlayerNames(list)[list.findIndex(({ id }) => id === player.id)] ?? getPlainName(player)
  );
}

/** An unnamed first player stays unnamed, so that a name typed for the first seat applies. */
function addShownName(player: Player | undefined): Player | undefined {
  if (!player || (player.id === FIRST_PLAYER && !player.name)) return player;
  return { ...player, name: getPlayerName(player) };
}

/** This tab's player has the first seat. `ids` are the players in the other seats. */
export function getSeatProfiles(ids: string[] = []): SeatProfiles {
  const others = ids.map((id) => findPlayer(players.roster, id));
  const seated = [players.current, ...others].map(addShownName);
  return {
    iconUrl: getIconUrl,
    names: settings.current.names,
    named: { seated, pictureUrl: getStickerUrl },
  };
}
