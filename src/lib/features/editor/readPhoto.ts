// Turns a picture file into the small image that a card shows.
import { LIMITS } from '$lib/decks/schema';
import { getFileStem } from './import/file';
import type { SideParts } from './sides';

/** The length of a photo's longer edge. It is sharp on a tablet's 4×4 board, at about 30 KB. */
const PHOTO_PIXELS = 480;
const PHOTO_QUALITY = 0.82;
/** An SVG that states no size at all is first drawn on a square of this size, to measure it. */
const UNSIZED_SVG_PIXELS = 2000;
/** How far a colour channel must be from white, out of 255, to be seen on a white card. */
const MIN_CONTRAST = 12;

/** `warning` and `error` are message keys. */
type PhotoResult =
  | { photo: SideParts; warning?: 'whitePicture' }
  | { error: 'pictureTooLarge' | 'heic' | 'badPicture' | 'blankPicture' };

function draw(image: CanvasImageSource, width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return context;
}

const readPixels = (context: CanvasRenderingContext2D): Uint8ClampedArray =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;

/** Returns the size without the transparent area to the right of the drawing and below it. */
function measureDrawing(context: CanvasRenderingContext2D): number[] {
  const { canvas } = context;
  const pixels = readPixels(context);
  let [width, height] = [1, 1];
  for (let index = 0; index < pixels.length / 4; index++) {
    if (!pixels[index * 4 + 3]) continue;
    width = Math.max(width, (index % canvas.width) + 1);
    height = Math.floor(index / canvas.width) + 1;
  }
  return [width, height];
}

/** Returns the size that an SVG states, in its `viewBox` or else in `width` and `height`. */
function readSvgSize(svg: SVGSVGElement): number[] | undefined {
  const { width = 0, height = 0 } = svg.viewBox.baseVal ?? {};
  if (width && height) return [width, height];
  const isFixed = ['width', 'height'].every((name) =>
    /^[\d.]+(px|pt|pc|in|[cm]m)?$/.test(svg.getAttribute(name) ?? ''),
  );
  return isFixed ? [svg.width.baseVal.value, svg.height.baseVal.value] : undefined;
}

async function drawSvg(svg: Element, [width, height]: number[]): Promise<CanvasRenderingContext2D> {
  svg.setAttribute('width', String(width));
  svg.setAttribute('height', String(height));
  // An image element runs no script of the SVG, and loads nothing that it links to.
  const image = new Image();
  const source = new XMLSerializer().serializeToString(svg.ownerDocument);
  image.src = URL.createObjectURL(new Blob([source], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return draw(image, width, height);
}

/** Browsers draw an SVG without a fixed size blank or cut off, so it is given one first. */
async function decodeSvg(file: File): Promise<ImageBitmap> {
  const xml = new DOMParser().parseFromString(await file.text(), 'image/svg+xml');
  const svg = xml.querySelector('svg')!;
  const square = [UNSIZED_SVG_PIXELS, UNSIZED_SVG_PIXELS];
  const size = readSvgSize(svg) ?? measureDrawing(await drawSvg(svg, square));
  if (!svg.viewBox.baseVal?.width) svg.setAttribute('viewBox', `0 0 ${size.join(' ')}`);
  const cardSize = size.map((length) => Math.ceil((length / Math.max(...size)) * PHOTO_PIXELS));
  return createImageBitmap((await drawSvg(svg, cardSize)).canvas);
}

/** A card is white, so white and transparent pixels show nothing. */
function isVisibleOnCard(pixels: Uint8ClampedArray): boolean {
  const getOpacity = (index: number): number => pixels[index - (index % 4) + 3] / 255;
  return pixels.some(
    (value, index) => index % 4 < 3 && (255 - value) * getOpacity(index) >= MIN_CONTRAST,
  );
}

/** Drawing on a canvas also removes metadata, such as the GPS position. */
function encodePhoto(bitmap: ImageBitmap, name: string): PhotoResult {
  const scale = Math.min(1, PHOTO_PIXELS / Math.max(bitmap.width, bitmap.height));
  const width = Math.max(1, Math.round(bitmap.width * scale));
  const height = Math.max(1, Math.round(bitmap.height * scale));
  const context = draw(bitmap, width, height);
  const pixels = readPixels(context);
  const isOpaque = pixels.every((value, index) => index % 4 < 3 || value === 255);
  const isBlank = !isVisibleOnCard(pixels);
  // A plain white picture may be meant for a deck of colours, so it is not refused.
  if (isBlank && !isOpaque) return { error: 'blankPicture' };
  // A browser that cannot write WebP falls back to PNG, which also keeps the transparency.
  const type = isOpaque ? 'image/jpeg' : 'image/webp';
  const photo = { picture: context.canvas.toDataURL(type, PHOTO_QUALITY), name };
  return isBlank ? { photo, warning: 'whitePicture' } : { photo };
}

/** Returns the photo upright, uncropped and scaled down to the size of a card. */
export async function readPhoto(file: File): Promise<PhotoResult> {
  if (file.size > LIMITS.pictureBytes) return { error: 'pictureTooLarge' };
  let bitmap: ImageBitmap | undefined;
  try {
    const isSvg = file.type === 'image/svg+xml' || /\.svg$/i.test(file.name);
    // `createImageBitmap` applies the EXIF rotation.
    bitmap = await (isSvg ? decodeSvg(file) : createImageBitmap(file));
    return encodePhoto(bitmap, getFileStem(file));
  } catch {
    const isHeic = /hei[cf]$/i.test(file.type) || /\.hei[cf]$/i.test(file.name);
    return { error: isHeic ? 'heic' : 'badPicture' };
  } finally {
    bitmap?.close();
  }
}
