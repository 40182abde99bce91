// Switch scanning lets a player use the game with one or two switches. A highlight moves through
// groups of controls, and a press chooses the highlighted one. `Target` is an element of the page,
// or a string in tests.
import { isDoubleTap, type Press } from '$lib/game/doubleTap';

/** A row of cards or a set of buttons. A group with one item is scanned as that item. */
export interface ScanGroup<Target> {
  target: Target;
  items: Target[];
}

/** What is highlighted: a group, an item in it, or the step that leaves the group. */
export interface ScanCursor<Target> {
  kind: 'group' | 'item' | 'back';
  target: Target;
  /** The group that has been entered. */
  within?: Target;
}

/** Returns the steps that the highlight cycles through, inside a group or at the top level. */
function listCursors<Target>(groups: ScanGroup<Target>[], within?: Target): ScanCursor<Target>[] {
  const entered = groups.find(({ target }) => target === within);
  if (entered) {
    const items = entered.items.map((target) => ({ kind: 'item' as const, target, within }));
    return [...items, { kind: 'back', target: entered.target, within }];
  }
  return groups
    .filter(({ items }) => items.length)
    .map(({ target, items }) =>
      items.length > 1 ? { kind: 'group', target } : { kind: 'item', target: items[0] },
    );
}

/** Returns the cursor `steps` further on, or the first one if its target no longer exists. */
function moveCursor<Target>(
  groups: ScanGroup<Target>[],
  cursor: ScanCursor<Target> | undefined,
  steps: number,
): ScanCursor<Target> | undefined {
  const cursors = listCursors(groups, cursor?.within);
  const index = cursors.findIndex(({ target }) => target === cursor?.target);
  return cursors[index < 0 ? 0 : (index + steps) % cursors.length];
}

export type ScanMode = 'oneSwitch' | 'twoSwitches';
export type SwitchPress = 'step' | 'choose';

/** The controls that can be scanned now. The scan starts again when `name` changes. */
export interface ScanScene<Target> {
  name: unknown;
  groups: ScanGroup<Target>[];
}

/** How the scanner reads and changes the page. */
export interface ScanView<Target> {
  read(): ScanScene<Target>;
  highlight(cursor: ScanCursor<Target> | undefined): void;
  activate(target: Target): void;
}

export interface Scanner {
  press(press: SwitchPress): void;
  /** Reads the scene again after the page has changed. */
  refresh(): void;
  /** Removes the highlight and stops its timer, until `resume` or the next press. */
  pause(): void;
  resume(): void;
}

/** A second press within this time is ignored, as it comes from the switch or from a tremor. */
export const BOUNCE_MS: Record<SwitchPress, number> = { step: 150, choose: 400 };

/** With one switch, the highlight moves every `pace` ms and any press chooses. */
export function createScanner<Target>(
  view: ScanView<Target>,
  mode: ScanMode,
  pace: number,
): Scanner {
  let cursor: ScanCursor<Target> | undefined;
  let sceneName: unknown;
  let isRunning = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const lastPresses: Partial<Record<SwitchPress, Press>> = {};

  function show(next: ScanCursor<Target> | undefined, delay: number): void {
    cursor = next;
    view.highlight(cursor);
    clearTimeout(timer);
    if (cursor && mode === 'oneSwitch') timer = setTimeout(step, delay);
  }
  /** The first step lasts longer, because presses are ignored for a moment after a choice. */
  const showFirst = (next?: ScanCursor<Target>): void => show(next, pace + BOUNCE_MS.choose);

  function step(): void {
    show(moveCursor(view.read().groups, cursor, 1), pace);
  }

  function refresh(): void {
    if (!isRunning) return;
    const { name, groups } = view.read();
    const next = moveCursor(groups, name === sceneName ? cursor : undefined, 0);
    sceneName = name;
    if (next?.target !== cursor?.target || next?.kind !== cursor?.kind) showFirst(next);
  }

  function choose(): void {
    const current = cursor;
    if (!current) return;
    if (current.kind === 'item') view.activate(current.target);
    // Choosing a group enters it. Choosing anything else returns to the top level.
    const within = current.kind === 'group' ? current.target : undefined;
    showFirst(listCursors(view.read().groups, within)[0]);
  }

  function resume(): void {
    isRunning = true;
    refresh();
  }

  return {
    refresh,
    resume,
    pause() {
      isRunning = false;
      show(undefined, 0);
    },
    press(pressed) {
      const press = mode === 'oneSwitch' ? 'choose' : pressed;
      const current = { target: press, now: performance.now() };
      if (isDoubleTap(lastPresses[press], current, BOUNCE_MS[press])) return;
      lastPresses[press] = current;
      if (!isRunning) resume();
      else if (press === 'step') step();
      else choose();
    },
  };
}
