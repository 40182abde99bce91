// Reads a file that the user has picked, dropped or pasted: a list, a deck file or a photo.
import { LIMITS, truncate } from '$lib/decks/schema';
import { openDeckFile } from '$lib/features/my-decks/deckFiles';
import { detectFileKind } from '$lib/features/my-decks/fileKind';
import { parseListInput } from './draft';
import { openListFile } from './import/file';
import type { ImportResult } from './importing';
import type { SideParts } from './sides';

/** The length of a photo's longer edge. It is sharp on a tablet's 4×4 board, at about 30 KB. */
const PHOTO_PIXELS = 480;
const PHOTO_QUALITY = 0.82;

/** "my_dog.jpg" becomes "my dog". */
function getFileStem({ name }: File): string {
  const stem = name.replace(/\.\w+$/, '');
  return truncate(stem.replaceAll('_', ' ').trim());
}

/** `createImageBitmap` cannot decode an SVG file, but it accepts an image element that shows one. */
async function decodeSvg(file: File): Promise<ImageBitmap> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const scale = PHOTO_PIXELS / Math.max(image.width, image.height);
    const resizeWidth = Math.ceil(image.width * scale);
    const resizeHeight = Math.ceil(image.height * scale);
    return await createImageBitmap(image, { resizeWidth, resizeHeight });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Returns a data URL. Drawing on a canvas also removes metadata, such as the GPS position. */
function encodePhoto(bitmap: ImageBitmap): string {
  const scale = Math.min(1, PHOTO_PIXELS / Math.max(bitmap.width, bitmap.height));
  const width = Math.max(1, Math.round(bitmap.width * scale));
  const height = Math.max(1, Math.round(bitmap.height * scale));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  const isOpaque = data.every((value, index) => index % 4 < 3 || value === 255);
  // A browser that cannot write WebP falls back to PNG, which also keeps the transparency.
  return canvas.toDataURL(isOpaque ? 'image/jpeg' : 'image/webp', PHOTO_QUALITY);
}

/** Returns the photo upright, uncropped and scaled down to the size of a card. */
export async function readPhoto(
  file: File,
): Promise<{ photo: SideParts } | { error: 'pictureTooLarge' | 'heic' | 'badPicture' }> {
  if (file.size > LIMITS.pictureBytes) return { error: 'pictureTooLarge' };
  let bitmap: ImageBitmap | undefined;
  try {
    // `createImageBitmap` applies the EXIF rotation.
    bitmap = await (file.type === 'image/svg+xml' ? decodeSvg(file) : createImageBitmap(file));
    return { photo: { picture: encodePhoto(bitmap), name: getFileStem(file) } };
  } catch {
    const isHeic = /hei[cf]$/i.test(file.type) || /\.hei[cf]$/i.test(file.name);
    return { error: isHeic ? 'heic' : 'badPicture' };
  } finally {
    bitmap?.close();
  }
}

async function readListFile(file: File, pageLanguage: string): Promise<ImportResult> {
  const opened = await openListFile(file, pageLanguage);
  if ('error' in opened) return opened;
  const listInput = { ...opened, stem: getFileStem(file) };
  const { error, entries, problems } = parseListInput(listInput);
  if (error) return { error: error === 'lineTooLong' ? error : 'tooManyPairs' };
  return entries.length || problems.length ? { listInput } : { error: 'emptyFile' };
}

export async function readFile(file: File, pageLanguage: string): Promise<ImportResult> {
  const kind = await detectFileKind(file);
  if (kind === 'list') return readListFile(file, pageLanguage);
  if (kind === 'deck') return openDeckFile(file);
  return kind === 'picture' ? readPhoto(file) : { error: kind };
}
