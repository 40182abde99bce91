/** Strokes on a 24×24 canvas. */
export const PAGE = 'M3 5h18v14H3zM3 9h18M10.5 12v4l3.5-2z';
export const SCHOOL = 'm2 9 10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5';
export const PRINTER = 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z';
