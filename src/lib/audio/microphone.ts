export type MicrophoneError = 'insecure' | 'refused' | 'noMicrophone';

export interface Recording {
  /** The format depends on the browser. */
  blob: Blob;
  /** Whether the recording was stopped by the time limit. */
  isCut: boolean;
}

/** The filters meant for calls treat a long "sss" or a sung note as noise, and fade it out. */
const UNFILTERED = { noiseSuppression: false, echoCancellation: false };

/** Records until `stop` aborts or `maxSeconds` have passed, and then releases the microphone. */
export async function record(
  stop: AbortSignal,
  maxSeconds: number,
  onstart: () => void,
): Promise<Recording | { error: MicrophoneError }> {
  if (!isSecureContext) return { error: 'insecure' };
  let stream: MediaStream | undefined;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: UNFILTERED });
    if (stop.aborted) return { blob: new Blob(), isCut: false };
    const recorder = new MediaRecorder(stream);
    const parts: Blob[] = [];
    recorder.ondataavailable = ({ data }) => parts.push(data);
    let limit: AbortSignal | undefined;
    // A microphone can take a moment to start, so the time counts from this event.
    recorder.onstart = () => {
      limit = AbortSignal.timeout(maxSeconds * 1000);
      limit.onabort = () => recorder.stop();
      onstart();
    };
    stop.onabort = () => recorder.stop();
    recorder.start();
    await new Promise((resolve) => (recorder.onstop = resolve));
    return { blob: new Blob(parts), isCut: Boolean(limit?.aborted) };
  } catch (error) {
    return { error: (error as Error).name === 'NotAllowedError' ? 'refused' : 'noMicrophone' };
  } finally {
    stream?.getTracks().forEach((track) => track.stop());
  }
}
