/**
 * SVG paths, drawn as strokes on a 24×24 canvas. Separate exports let a page bundle only its own.
 */
export const bulb = 'M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z';
export const check = 'm5 13 4.5 4.5L19 7';
export const cross = 'M6 6l12 12M18 6 6 18';
export const pause = 'M8.5 5v14M15.5 5v14';
export const play = 'M8 5v14l11-7z';
export const restart = 'M4 4v5h5M4.5 9a8 8 0 1 1-.3 5';
export const tiles = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';
export const sliders = 'M3 8h4m5 0h9M3 16h9m5 0h4M7 8a2.5 2.5 0 1 0 0-.1M12 16a2.5 2.5 0 1 0 0-.1';
export const trophy =
  'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5m10-5h4c0 4-2 5-4 5m-5 4v5m-4 0h8';
export const chart = 'M4 4v16h16M8 15l4-5 3 3 5-7';
export const plus = 'M12 5v14M5 12h14';
export const eye = 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9.5 12a2.5 2.5 0 1 0 0-.1';
export const share = 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8';
export const download = 'M12 3v12m-4-4 4 4 4-4M5 20h14';
export const upload = 'M12 15V3M8 7l4-4 4 4M5 20h14';
export const copy = 'M9 9h11v11H9zM5 15H4V4h11v1';
export const pencil = 'm4 20 1-5L16 4l4 4L9 19zM13 7l4 4';
export const bin = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';
export const photo = 'M3 5h18v14H3zm0 11 5-5 5 5 3-3 5 5M16 9h.01';
export const back = 'm15 5-7 7 7 7';
export const forward = 'm9 5 7 7-7 7';
export const clover = 'M12 12C3 1 21 1 12 12c11-8 11 9 0 0C1 21 1 4 12 12zm0 0v9';
export const dot = 'M11 12a1 1 0 1 0 0-.1';
export const outward = 'M14 4h6v6m0-6-9 9M10 5H4v15h15v-6';
export const down = 'm5 9 7 7 7-7';
export const globe = 'M3 12a9 9 0 1 0 0-.1zh18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18';
export const undo = 'M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4';
export const soundOn = 'M4 9v6h4l5 4V5L8 9zm12.5 0q2 3 0 6m3-9q4 6 0 12';
export const soundOff = 'M4 9v6h4l5 4V5L8 9zm13 .5 5 5m0-5-5 5';

/** Strokes on a 24×24 canvas. */
export const browserWindow = 'M3 5h18v14H3zM3 9h18M10.5 12v4l3.5-2z';
export const school = 'm2 9 10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5';
export const printer = 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z';
