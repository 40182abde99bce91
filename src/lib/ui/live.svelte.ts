/** A prerendered page shows its controls before they react; until then they are disabled. */
export const scripts: { areLive: boolean } = $state({ areLive: false });
