/** Reads a blob as text. A byte order mark in the blob overrides `encoding`. */
export function decodeBlob(blob: Blob, encoding: string = 'utf-8'): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(blob, encoding);
  });
}
