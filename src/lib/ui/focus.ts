/** Where the focus goes when the control that holds it is about to leave the page. */
export function focusHeading(): void {
  document.querySelector('h1')?.focus({ preventScroll: true });
}
