// The package's `memory-match/element` export for servers. The real element cannot be imported
// there, because Svelte reads `window` as it loads. This class has only its static members.
export default class QpMemory {
  static PENALTY_SECONDS = 5;
  static NEXT_ROUND_DELAY = 1000;
  static BOARD_SIZES = Object.freeze([2, 4, 6, 8]);
  static observedAttributes = ['dimension', 'url', 'image-base', 'lang'];
}
