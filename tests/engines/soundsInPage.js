import { playRecording } from '../../src/lib/audio/playback';
import { readRecording } from '../../src/lib/audio/clip';
import { record } from '../../src/lib/audio/microphone';

export async function recordFor(seconds) {
  const recording = await record(new AbortController().signal, seconds, () => {});
  return recording.error ? recording : readRecording(recording.blob, seconds);
}

/** How long a card with this sound plays, and what the engine decodes from it. */
export async function hear(sound) {
  const { play } = HTMLMediaElement.prototype;
  const played = await new Promise((resolve, reject) => {
    HTMLMediaElement.prototype.play = function () {
      this.onended = () => resolve(this.currentTime);
      this.onerror = () => reject(new Error(this.error.message));
      return play.call(this).catch(reject);
    };
    playRecording(sound);
  });
  HTMLMediaElement.prototype.play = play;

  const bytes = Uint8Array.from(atob(sound.split(',')[1]), (byte) => byte.charCodeAt(0));
  const audio = await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes.buffer);
  const peak = audio.getChannelData(0).reduce((most, sample) => Math.max(most, Math.abs(sample)));
  return { played, decoded: audio.duration, peak };
}
