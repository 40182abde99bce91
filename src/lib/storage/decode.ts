/** A byte order mark goes before the encoding that is given. */
export function decodeBlob(blob: Blob, encoding: string = 'utf-8'): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(blob, encoding);
  });
}
