/** Runs inside the page. Counts shifts after input too, which the usual metric forgives. */
export function probeShifts() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });
}
