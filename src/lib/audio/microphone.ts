import { LIMITS } from '../decks/schema';

export type MicrophoneError = 'insecure' | 'refused' | 'noMicrophone';

export interface Recording {
  /** In the engine's own format. */
  blob: Blob;
  /** Whether the time limit ended it. */
  isCut: boolean;
}

/** The filters made for calls take a held "sss" or a note for noise, and fade it out. */
const UNFILTERED = { noiseSuppression: false, echoCancellation: false };

/** Records until `stop` aborts or the time is up, and then lets go of the microphone. */
export async function record(
  stop: AbortSignal,
  onstart: () => void,
): Promise<Recording | { fault: MicrophoneError }> {
  if (!isSecureContext) return { fault: 'insecure' };
  let stream: MediaStream | undefined;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: UNFILTERED });
    if (stop.aborted) return { blob: new Blob(), isCut: false };
    const recorder = new MediaRecorder(stream);
    const parts: Blob[] = [];
    recorder.ondataavailable = ({ data }) => parts.push(data);
    let limit: AbortSignal | undefined;
    // A microphone can take a moment to wake, and would miss a word said before this.
    recorder.onstart = () => {
      limit = AbortSignal.timeout(LIMITS.soundSeconds * 1000);
      limit.onabort = () => recorder.stop();
      onstart();
    };
    stop.onabort = () => recorder.stop();
    recorder.start();
    await new Promise((resolve) => (recorder.onstop = resolve));
    return { blob: new Blob(parts), isCut: Boolean(limit?.aborted) };
  } catch (error) {
    return { fault: (error as Error).name === 'NotAllowedError' ? 'refused' : 'noMicrophone' };
  } finally {
    stream?.getTracks().forEach((track) => track.stop());
  }
}
