import { getPrimaryLanguage } from '../i18n/negotiate';

/** What has found no voice yet. A browser lists none until some time after it is first asked. */
let waiting: (() => void)[] = [];

/** Other voices would send the words to a server. */
export function listLocalVoices(): SpeechSynthesisVoice[] {
  return globalThis.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];
}

function speakWaiting(): void {
  for (const retry of waiting.splice(0)) retry();
}

/** Speaks after what is being said. Silent until the device has a voice for the language. */
export function speak(text: string, language: string, makeRoom?: () => void): void {
  const voice = findBestVoice(listLocalVoices(), language);
  if (!voice) {
    waiting.push(() => speak(text, language, makeRoom));
    globalThis.speechSynthesis?.addEventListener?.('voiceschanged', speakWaiting);
    return;
  }
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  makeRoom?.();
  speechSynthesis.speak(utterance);
}

export function stopSpeaking(): void {
  waiting = [];
  globalThis.speechSynthesis?.cancel();
}

/** Calls back now and whenever the voices change. Gives the function that stops it. */
export function watchVoices(listener: () => void): () => void {
  listener();
  globalThis.speechSynthesis?.addEventListener?.('voiceschanged', listener);
  return () => globalThis.speechSynthesis?.removeEventListener?.('voiceschanged', listener);
}

type Voice = Pick<SpeechSynthesisVoice, 'name' | 'voiceURI' | 'lang' | 'default'>;

/** Apple's joke voices, which head its list. Safari names them by address, Chrome by name. */
const NOVELTY =
  /(^|synthesis\.voice\.)(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|(Pipe )?Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Clear, but plainly a machine: for where there is no other. */
const ROBOTIC =
  /eloquence|espeak|^(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/i;

/** A Mac translates its joke voices' names, so its usual English voices are named here too. */
const NATURAL = /premium|enhanced|natural|neural|^(Samantha|Alex|Daniel|Karen|Moira)\b/i;

function isKind(kind: RegExp, { name, voiceURI }: Voice): boolean {
  return kind.test(name) || kind.test(voiceURI);
}

/** Android's voices write "de_AT". */
function regionOf(tag: string): string | undefined {
  return /[-_]([a-z]{2})(?![a-z])/i.exec(tag)?.[1].toUpperCase();
}

/** Where most speak it: "zh" is Mandarin, and not the Cantonese of "zh-HK". */
function homeOf(language: string): string | undefined {
  return new Intl.Locale(getPrimaryLanguage(language)).maximize().region;
}

/** The most natural of these voices that speaks the language. */
export function findBestVoice<Each extends Voice>(
  voices: readonly Each[],
  language: string,
): Each | undefined {
  const wishes: ((voice: Voice) => boolean)[] = [
    (voice) => !isKind(ROBOTIC, voice),
    (voice) => Boolean(regionOf(language)) && regionOf(voice.lang) === regionOf(language),
    (voice) => voice.default,
    (voice) => isKind(NATURAL, voice),
    (voice) => regionOf(voice.lang) === homeOf(language),
  ];
  let best = voices.filter(
    (voice) =>
      getPrimaryLanguage(voice.lang) === getPrimaryLanguage(language) && !isKind(NOVELTY, voice),
  );
  for (const wish of wishes) if (best.some(wish)) best = best.filter(wish);
  return best.at(0);
}
