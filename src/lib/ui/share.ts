export type ShareOutcome = 'shared' | 'copied' | 'copyByHand';

export async function copyText(text: string): Promise<ShareOutcome> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'copyByHand';
  }
}

/** Through the system's share sheet, or else the clipboard. Undefined where the user backs out. */
export async function shareLink(
  url: string,
  text: string,
  toCopy: string = url,
): Promise<ShareOutcome | undefined> {
  try {
    await navigator.share({ url, text, title: 'Memory Match' });
    return 'shared';
  } catch (error) {
    return (error as Error).name === 'AbortError' ? undefined : copyText(toCopy);
  }
}

/** Long enough for any browser to have started the download. */
const DOWNLOAD_GRACE_MS = 60_000;

export function downloadBlob(download: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

/** `name` may be a user's text; what no file system takes is left out. */
export function downloadFile(name: string, extension: string, blob: Blob): void {
  const stem = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'deck';
  downloadBlob(`${stem}.${extension}`, blob);
}

export function downloadJson(name: string, json: string): void {
  downloadFile(name, 'json', new Blob([json], { type: 'application/json' }));
}
