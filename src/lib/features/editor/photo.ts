import { truncate, LIMITS } from '$lib/decks/schema';
import type { RichSide } from './sides';

/** The longer side, in pixels: sharp on a 4×4 board on a tablet, and about 30 KB. */
const CARD_PIXELS = 480;
const QUALITY = 0.82;

export type PhotoFault = 'pictureTooLarge' | 'heic' | 'badPicture';

export function stemOf({ name }: File): string {
  return truncate(
    name
      .replace(/\.\w+$/, '')
      .replaceAll('_', ' ')
      .trim(),
  );
}

/** A bitmap cannot be made from a file of vectors, but from an image element that shows one. */
async function decodeVectors(file: File): Promise<ImageBitmap> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const scale = CARD_PIXELS / Math.max(image.width, image.height);
    const [resizeWidth, resizeHeight] = [image.width, image.height].map((side) =>
      Math.ceil(side * scale),
    );
    return await createImageBitmap(image, { resizeWidth, resizeHeight });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Drawing anew leaves all metadata behind. */
function encode(bitmap: ImageBitmap): string {
  const scale = Math.min(1, CARD_PIXELS / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  const isOpaque = data.every((value, index) => index % 4 < 3 || value === 255);
  // A browser that cannot write WebP writes PNG.
  return canvas.toDataURL(isOpaque ? 'image/jpeg' : 'image/webp', QUALITY);
}

/** The photo upright, whole and at card size. */
export async function readPhoto(file: File): Promise<RichSide | { fault: PhotoFault }> {
  if (file.size > LIMITS.pictureBytes) return { fault: 'pictureTooLarge' };
  let bitmap: ImageBitmap | undefined;
  try {
    // Browsers apply the EXIF rotation here.
    bitmap = await (file.type === 'image/svg+xml' ? decodeVectors(file) : createImageBitmap(file));
    return { picture: encode(bitmap), name: stemOf(file) };
  } catch {
    return {
      fault: /hei[cf]$/i.test(file.type) || /\.hei[cf]$/i.test(file.name) ? 'heic' : 'badPicture',
    };
  } finally {
    bitmap?.close();
  }
}
