export type ShareOutcome = 'shared' | 'copied' | 'copyByHand';

export async function copyText(text: string): Promise<ShareOutcome> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'copyByHand';
  }
}

/**
 * Opens the system's share sheet, or copies to the clipboard if that fails. Resolves to undefined
 * if the user cancels.
 */
export async function shareLink(
  url: string,
  text: string,
  clipboardText: string = url,
): Promise<ShareOutcome | undefined> {
  try {
    await navigator.share({ url, text, title: 'Memory Match' });
    return 'shared';
  } catch (error) {
    return (error as Error).name === 'AbortError' ? undefined : copyText(clipboardText);
  }
}

/** By then every browser has started the download and no longer needs the blob URL. */
const REVOKE_DELAY_MS = 60_000;

export function downloadBlob(fileName: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_DELAY_MS);
}

/** `name` may be text from a user, so anything but letters and digits becomes a hyphen. */
export function downloadFile(name: string, extension: string, blob: Blob): void {
  const stem = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'deck';
  downloadBlob(`${stem}.${extension}`, blob);
}

export function downloadJson(name: string, json: string): void {
  downloadFile(name, 'json', new Blob([json], { type: 'application/json' }));
}
