/** Each is also the key of a message that says what to do. */
export type ScanError = 'needsHttps' | 'cameraRefused' | 'noCamera' | 'cameraBusy' | 'loadFailed';

/** The pause between two frames leaves the page time to respond to the teacher. */
const FRAME_PAUSE_MS = 80;
/** A code that has been out of view for this long is reported again. */
const FORGET_CODE_MS = 3000;

/** A result's code is dense, so the camera's usual 640 pixels would need it held very close. */
const CAMERA = { facingMode: 'environment', width: { ideal: 1920 } };

function getCameraError({ name }: Error): ScanError {
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'cameraRefused';
  return name === 'NotFoundError' ? 'noCamera' : 'cameraBusy';
}

/**
 * Shows the camera in `video`, and calls `oncode` each time a QR code comes into view. Resolves when
 * `signal` aborts, or to an error if scanning cannot go on. The camera is then turned off.
 */
export async function scanCodes(
  video: HTMLVideoElement,
  oncode: (text: string) => Promise<void>,
  signal: AbortSignal,
): Promise<ScanError | undefined> {
  if (!navigator.mediaDevices) return 'needsHttps';
  const stream = await navigator.mediaDevices.getUserMedia({ video: CAMERA }).catch(getCameraError);
  if (typeof stream === 'string') return stream;
  const stopCamera = (): void => stream.getTracks().forEach((track) => track.stop());
  // The loop below may be waiting for the reader's download when the teacher stops scanning.
  signal.addEventListener('abort', stopCamera);
  try {
    video.srcObject = stream;
    const readCodes = await (await import('./codeReader')).loadCodeReader();
    const lastSeenAt = new Map<string, number>();
    while (!signal.aborted) {
      if (!stream.active) return 'cameraBusy';
      // Reading fails while the video has no frame yet.
      for (const text of await readCodes(video).catch(() => [])) {
        if (Date.now() - (lastSeenAt.get(text) ?? 0) > FORGET_CODE_MS) await oncode(text);
        lastSeenAt.set(text, Date.now());
      }
      await new Promise((resolve) => setTimeout(resolve, FRAME_PAUSE_MS));
    }
  } catch {
    return 'loadFailed';
  } finally {
    stopCamera();
  }
}
