// Stores a draft in localStorage, and each of its photos and sounds as one item in IndexedDB.
import { getSideText } from '$lib/decks/ownDeck';
import { LIMITS, truncate, type OwnDeck, type Pair } from '$lib/decks/schema';
import { getDraftKey, isNewDraftId, listDraftIds } from '$lib/features/my-decks/editorLinks';
import { hash } from '$lib/game/random';
import { deleteItems, listKeys, readItem, writeItems } from '$lib/storage/database';
import type { LocalStore } from '$lib/storage/localStore';
import { addPairs, EMPTY_DRAFT, type Draft } from './draft';
import { getDraftFormat, mediaFormat, version1PairsFormat, type StoredDraft } from './draftFormat';
import { listMedia, mapMedia, trimPair } from './sides';

interface DraftWithRevision {
  draft: Draft;
  /** The revision of the deck that the draft started from. */
  revision: number | undefined;
}

/** `lostMediaCount` counts the draft's photos and sounds that are missing from the database. */
type LoadedDraft = DraftWithRevision & { lostMediaCount: number };

export interface DraftStore {
  /** Rejects if a part of the draft is in the database and the database fails. */
  read(id: string, deck: OwnDeck | undefined): Promise<LoadedDraft | undefined>;
  /** Returns whether everything was stored. `shouldCheckMedia` checks stored media too. */
  write(id: string, value: DraftWithRevision, shouldCheckMedia?: boolean): Promise<boolean>;
  delete(id: string): Promise<void>;
}

const getMediaKey = (id: string, name: string = ''): string => `${getDraftKey(id)}:${name}`;

/** `media` holds pairs of a key and a data URL. Returns whether they were stored. */
function writeMedia(media: (readonly [string, string])[]): Promise<boolean> {
  const items = Object.fromEntries(media.map(([key, address]) => [key, { address }]));
  return writeItems(mediaFormat, items).catch(() => false);
}

async function deleteMedia(keys: string[]): Promise<void> {
  if (keys.length) await deleteItems(mediaFormat, keys).catch(() => false);
}

function restoreDraft(stored: StoredDraft, pairs: Pair[]): Draft {
  const { text, options, stem, leftOut, revision } = stored;
  // Only a deck that was never saved has `equalAnswers` switched on automatically.
  const details = { ...(revision !== undefined && { equalAnswers: false }), ...stored.details };
  const draft = { ...EMPTY_DRAFT, details, listInput: { text, options, stem }, leftOut };
  const nonBlankPairs = pairs.map(trimPair).filter((pair) => pair !== undefined);
  return addPairs(draft, nonBlankPairs);
}

/** Each editor has its own store, which remembers the media that it has already written. */
export function createDraftStore(local: LocalStore): DraftStore {
  /** Media names by data URL, so that each photo and sound is hashed only once. */
  const mediaNames = new Map<string, string>();
  /** The data URLs of the draft that was written last, by database key. */
  let currentMedia = new Map<string, string>();
  /** Database writes run in order. The last one resolves to whether all media is stored. */
  let lastWrite = Promise.resolve(true);

  function getMediaName(url: string): string {
    if (!mediaNames.has(url)) {
      mediaNames.set(url, `${url.length.toString(36)}-${(hash(url, 1) >>> 0).toString(36)}`);
    }
    return mediaNames.get(url)!;
  }

  const listMediaEntries = (id: string, pairs: Pair[]): (readonly [string, string])[] =>
    listMedia(pairs).map((url) => [getMediaKey(id, getMediaName(url)), url]);

  async function read(id: string, deck: OwnDeck | undefined): Promise<LoadedDraft | undefined> {
    const stored = local.read(getDraftFormat(id));
    if (!stored?.pairs) return readVersion1(id, stored, deck);

    const urls = new Map(listMedia(deck?.pairs ?? []).map((url) => [getMediaName(url), url]));
    const namesToRead = listMedia(stored.pairs).filter((name) => !urls.has(name));
    for (const name of namesToRead) {
      const item = await readItem(mediaFormat, getMediaKey(id, name));
      if (!item) continue;
      urls.set(name, item.address);
      mediaNames.set(item.address, name);
    }
    const pairs = stored.pairs.map((pair) => mapMedia(pair, (name) => urls.get(name)));
    const lostMediaCount = namesToRead.filter((name) => !urls.has(name)).length;
    return { draft: restoreDraft(stored, pairs), revision: stored.revision, lostMediaCount };
  }

  /** Version 1 stored no revision, so the draft continues from the deck's current revision. */
  async function readVersion1(
    id: string,
    stored: StoredDraft | undefined,
    deck: OwnDeck | undefined,
  ): Promise<LoadedDraft | undefined> {
    const request = readItem(version1PairsFormat, getDraftKey(id));
    // If localStorage has no draft either, a failing database must not stop the editor from opening.
    const storedPairs = await (stored ? request : request.catch(() => undefined));
    if (!stored && !storedPairs) return undefined;
    const details = {
      name: stored?.details.name ?? deck?.name,
      languages: stored?.details.languages ?? deck?.languages,
      twoBacks: deck?.twoBacks,
    };
    const pairs = storedPairs?.pairs ?? deck?.pairs ?? [];
    const revision = deck?.revision;
    const fields = { text: '', options: {}, leftOut: [], ...stored, details, revision };
    const loaded = { draft: restoreDraft(fields, pairs), revision, lostMediaCount: 0 };
    // Rewriting the draft records its revision. If its media does not fit, it stays at version 1.
    if (await writeMedia(listMediaEntries(id, pairs))) await write(id, loaded);
    return loaded;
  }

  async function syncMedia(id: string, unusedKeys: string[]): Promise<boolean> {
    // Deleting has its own transaction, so that removing a photo frees space when storage is full.
    await deleteMedia(unusedKeys);
    if (!currentMedia.size) return true;
    const storedKeys = new Set(await listKeys(getMediaKey(id)).catch(() => []));
    const missing = [...currentMedia].filter(([key]) => !storedKeys.has(key));
    return !missing.length || writeMedia(missing);
  }

  async function write(
    id: string,
    { draft, revision }: DraftWithRevision,
    shouldCheckMedia: boolean = false,
  ): Promise<boolean> {
    const { details, leftOut } = draft;
    const { text, options, stem } = draft.listInput;
    const rowPairs = draft.rows.map(({ pair }) => pair);
    const pairs = rowPairs.map((pair) => mapMedia(pair, getMediaName));
    const stored = { details, pairs, text, options, stem, leftOut, revision };
    const isWritten = local.write(getDraftFormat(id), stored);

    const media = new Map(listMediaEntries(id, rowPairs));
    const hasNewMedia = [...media.keys()].some((key) => !currentMedia.has(key));
    const unusedKeys = [...currentMedia.keys()].filter(
      (key) => key.startsWith(getMediaKey(id)) && !media.has(key),
    );
    if (shouldCheckMedia || hasNewMedia || unusedKeys.length) {
      currentMedia = media;
      lastWrite = lastWrite.then(() => syncMedia(id, unusedKeys));
    }
    return (await lastWrite) && isWritten;
  }

  async function deleteDraft(id: string): Promise<void> {
    currentMedia = new Map();
    // A draft that cannot be deleted, such as one of a newer version, must keep its media.
    if (!local.write(getDraftFormat(id), undefined)) return;
    const isOfThisDraft = (key: string): boolean =>
      key === getDraftKey(id) || key.startsWith(getMediaKey(id));
    lastWrite = lastWrite.then(async () => {
      const keys = await listKeys(getDraftKey(id)).catch(() => []);
      await deleteMedia(keys.filter(isOfThisDraft));
      return true;
    });
    await lastWrite;
  }

  return { read, write, delete: deleteDraft };
}

/** Deletes the drafts of all other decks. Drafts that were never saved as a deck stay. */
export async function deleteDraftsExcept(
  deckIds: readonly string[],
  local: LocalStore,
): Promise<void> {
  const orphanIds = listDraftIds().filter((id) => !isNewDraftId(id) && !deckIds.includes(id));
  for (const id of orphanIds) await createDraftStore(local).delete(id);
}

/** Lists the drafts that were never saved. A draft without a name gets its first words. */
export function listNewDrafts(local: LocalStore): { id: string; name: string }[] {
  const ids = listDraftIds().filter(isNewDraftId);
  return ids.flatMap((id) => {
    const stored = local.read(getDraftFormat(id));
    if (!stored) return [];
    const firstWords = getSideText(stored.pairs?.[0]?.[0] ?? stored.text.trim().split('\n', 1)[0]);
    return [{ id, name: truncate(stored.details.name?.trim() || firstWords, LIMITS.nameLength) }];
  });
}
