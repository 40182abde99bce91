// Makes a video of QR codes for Chromium's fake camera, in the uncompressed Y4M format.
import { writeFileSync } from 'node:fs';
import { encode } from 'uqr';

const WIDTH = 1280;
const HEIGHT = 720;
/** The code's side in pixels, as when a tablet is held about 30 cm from a laptop. */
const CODE_SIZE = 420;
/** Each pixel is the mean of these points around it, which blurs the picture. */
const BLUR_OFFSETS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]));

/** Draws a grey-on-grey code that is turned by `angle` and leans away from the camera. */
function drawCode(text, angle) {
  const { size, data } = encode(text, { ecc: 'L', border: 4 });
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  function getBrightness(x, y) {
    const scale = (1 + y * 0.0003) / CODE_SIZE;
    const column = Math.floor(((x * cos + y * sin) * scale + 0.5) * size);
    const row = Math.floor(((y * cos - x * sin) * scale + 0.5) * size);
    const isDark = data[row]?.[column];
    return isDark === undefined ? 110 : isDark ? 50 : 200;
  }
  return Buffer.alloc(WIDTH * HEIGHT).map((_, pixel) => {
    const x = (pixel % WIDTH) - WIDTH / 2;
    const y = Math.floor(pixel / WIDTH) - HEIGHT / 2;
    let sum = 0;
    for (const [dx, dy] of BLUR_OFFSETS) sum += getBrightness(x + dx, y + dy);
    return sum / BLUR_OFFSETS.length;
  });
}

/** Shows each text for one second, each at another angle. Chromium repeats the video. */
export function writeCodeVideo(path, texts) {
  const noColour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  const frames = texts.flatMap((text, index) => {
    const frame = [Buffer.from('FRAME\n'), drawCode(text, 0.25 * index - 0.35), noColour];
    return [...frame, ...frame];
  });
  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F2:1 Ip A1:1 C420jpeg\n`);
  writeFileSync(path, Buffer.concat([header, ...frames]));
}
