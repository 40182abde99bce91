
export type ScanMode = 'oneSwitch' | 'twoSwitches';
export type SwitchPress = 'step' | 'choose';

/** What can be reached now. The scan starts again when `name` changes. */
export interface Scene<Stop> {
  name: unknown;
  groups: Group<Stop>[];
}

export interface Surface<Stop> {
  read(): Scene<Stop>;
  highlight(cursor: Cursor<Stop> | undefined): void;
  activate(stop: Stop): void;
}

export interface Scanner {
  press(press: SwitchPress): void;
  /** Follows a change of the scene. */
  refresh(): void;
  /** Takes the highlight away and stops its timer, until the next `wake` or press. */
  rest(): void;
  wake(): void;
}

/** A second press within this many milliseconds is a bounce or a tremor. */
export const BOUNCE_MS: Record<SwitchPress, number> = { step: 150, choose: 400 };

/** With one switch the highlight moves every `pace` ms and any press chooses. */
export function createScanner<Stop>(surface: Surface<Stop>, mode: ScanMode, pace: number): Scanner {
  let cursor: Cursor<Stop> | undefined;
  let sceneName: unknown;
  let isAwake = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const pressedAt = { step: -Infinity, choose: -Infinity };

  function show(next: Cursor<Stop> | undefined, wait: number): void {
    cursor = next;
    surface.highlight(cursor);
    clearTimeout(timer);
    if (cursor && mode === 'oneSwitch') timer = setTimeout(step, wait);
  }
  /** A first stop lasts longer, since a press does not count at once. */
  const begin = (next?: Cursor<Stop>): void => show(next, pace + BOUNCE_MS.choose);

  function step(): void {
    show(moved(surface.read().groups, cursor, 1), pace);
  }

  function refresh(): void {
    if (!isAwake) return;
    const { name, groups } = surface.read();
    const next = moved(groups, name === sceneName ? cursor : undefined, 0);
    sceneName = name;
    if (next?.stop !== cursor?.stop || next?.kind !== cursor?.kind) begin(next);
  }

  function choose(): void {
    const current = cursor;
    if (!current) return;
    if (current.kind === 'item') surface.activate(current.stop);
    begin(chosen(surface.read().groups, current));
  }

  function wake(): void {
    isAwake = true;
    refresh();
  }

  return {
    refresh,
    wake,
    rest() {
      isAwake = false;
      show(undefined, 0);
    },
    press(pressed) {
      const press = mode === 'oneSwitch' ? 'choose' : pressed;
      const now = performance.now();
      if (now - pressedAt[press] < BOUNCE_MS[press]) return;
      pressedAt[press] = now;
      if (!isAwake) wake();
      else if (press === 'step') step();
      else choose();
    },
  };
}

/** A row of cards, or the buttons. One with a single item is that item. */
export interface Group<Stop> {
  stop: Stop;
  items: Stop[];
}

/** What is highlighted: a group, an item in it, or the way back out of it. */
export interface Cursor<Stop> {
  kind: 'group' | 'item' | 'back';
  stop: Stop;
  /** The group that has been entered. */
  within?: Stop;
}

/** What the highlight goes round, inside a group or among them all. */
function roundOf<Stop>(groups: Group<Stop>[], within?: Stop): Cursor<Stop>[] {
  const entered = groups.find(({ stop }) => stop === within);
  if (entered) {
    const items = entered.items.map((stop): Cursor<Stop> => ({ kind: 'item', stop, within }));
    return [...items, { kind: 'back', stop: entered.stop, within }];
  }
  return groups
    .filter(({ items }) => items.length)
    .map(({ stop, items }) =>
      items.length > 1 ? { kind: 'group', stop } : { kind: 'item', stop: items[0] },
    );
}

/** The cursor, `steps` further on. One whose stop has gone starts its round again. */
export function moved<Stop>(
  groups: Group<Stop>[],
  cursor: Cursor<Stop> | undefined,
  steps: number,
): Cursor<Stop> | undefined {
  const round = roundOf(groups, cursor?.within);
  const at = round.findIndex(({ stop }) => stop === cursor?.stop);
  return round[at < 0 ? 0 : (at + steps) % round.length];
}

/** Where choosing leads: into a group, or back to the top. */
export function chosen<Stop>(
  groups: Group<Stop>[],
  cursor: Cursor<Stop>,
): Cursor<Stop> | undefined {
  return roundOf(groups, cursor.kind === 'group' ? cursor.stop : undefined)[0];
}
