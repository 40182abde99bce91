/** Returns the files of a drop or paste, and stops the browser from opening or inserting them. */
export function takeFiles(event: DragEvent | ClipboardEvent): File[] {
  // An element closer to the event's target has already taken the files.
  if (event.defaultPrevented) return [];
  const isPaste = 'clipboardData' in event;
  const data = isPaste ? event.clipboardData : event.dataTransfer;
  // Pasted text has priority, because a spreadsheet also copies its cells as a picture.
  if (!data?.files.length || (isPaste && data.getData('text/plain'))) return [];
  event.preventDefault();
  return [...data.files];
}
