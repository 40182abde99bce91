export type Dimension = 2 | 4 | 6 | 8;

export interface GameWonDetail {
  /** In ms, including the hint penalties. */
  time: number;
  /** MM:SS */
  formattedTime: string;
  moves: number;
  hints: number;
}

export interface QpMemoryEventMap {
  'qp-memory.game-start': CustomEvent<Record<string, never>>;
  'qp-memory.game-won': CustomEvent<GameWonDetail>;
}

export type Texts = Record<string, string | undefined>;

/** Texts by key, texts by language and key, or a function. A missing text keeps its default. */
export type Dictionary =
  | Texts
  | { en?: Texts; de?: Texts }
  | ((
      key: string,
      language: 'en' | 'de',
      values: Record<string, string | number>,
    ) => string | null | undefined);

export default class QpMemory extends HTMLElement {
  static readonly PENALTY_SECONDS: number;
  static readonly NEXT_ROUND_DELAY: number;
  static readonly BOARD_SIZES: readonly Dimension[];
  /** These three mirror their attributes. */
  dimension: number;
  url: string | null;
  imageBase: string | null;
  dictionary: Dictionary | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    'qp-memory': QpMemory;
  }

  // The events bubble, so any element, the document and the window can listen for them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends QpMemoryEventMap {}
}
