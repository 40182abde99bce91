import { getPrimaryLanguage } from '../i18n/negotiate';

/** Calls to `speak` that found no voice. Browsers load their list of voices asynchronously. */
let pending: (() => void)[] = [];

/** Returns only the voices on the device, because the others send the text to a server. */
export function listLocalVoices(): SpeechSynthesisVoice[] {
  return globalThis.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];
}

function speakPending(): void {
  for (const retry of pending.splice(0)) retry();
}

/** Queues the text as soon as the device has a voice for it, and calls `onqueue` just before. */
export function speak(text: string, language: string, onqueue?: () => void): void {
  const voice = findBestVoice(listLocalVoices(), language);
  if (!voice) {
    pending.push(() => speak(text, language, onqueue));
    globalThis.speechSynthesis?.addEventListener?.('voiceschanged', speakPending);
    return;
  }
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  onqueue?.();
  speechSynthesis.speak(utterance);
}

export function stopSpeaking(): void {
  pending = [];
  globalThis.speechSynthesis?.cancel();
}

/** Calls the listener now and whenever the voices change. Returns a function that removes it. */
export function watchVoices(listener: () => void): () => void {
  listener();
  globalThis.speechSynthesis?.addEventListener?.('voiceschanged', listener);
  return () => globalThis.speechSynthesis?.removeEventListener?.('voiceschanged', listener);
}

type Voice = Pick<SpeechSynthesisVoice, 'name' | 'voiceURI' | 'lang' | 'default'>;

/** Apple's joke voices, which it lists first. Safari identifies them by URI, Chrome by name. */
const NOVELTY =
  /(^|synthesis\.voice\.)(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|(Pipe )?Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** These voices sound synthetic, so they are used only if there is no other. */
const ROBOTIC =
  /eloquence|espeak|^(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/i;

/** macOS translates the names of its joke voices, so its normal English voices are listed too. */
const NATURAL = /premium|enhanced|natural|neural|^(Samantha|Alex|Daniel|Karen|Moira)\b/i;

function matchesVoice(pattern: RegExp, { name, voiceURI }: Voice): boolean {
  return pattern.test(name) || pattern.test(voiceURI);
}

/** Accepts "de-AT", and also "de_AT" as Android writes it. */
function getRegion(tag: string): string | undefined {
  return /[-_]([a-z]{2})(?![a-z])/i.exec(tag)?.[1].toUpperCase();
}

/** Returns the standard code of the tag's language: "en" for "eng-US", and "he" for "iw". */
function getLanguageCode(tag: string): string {
  const code = getPrimaryLanguage(tag);
  // `Intl.Locale` throws on a malformed code, and a voice may have an empty one.
  return /^[a-z]{2,3}$/.test(code) ? new Intl.Locale(code).language : code;
}

/** Devices tag their Norwegian voices as "nb", and their Cantonese voices as "zh-HK" or "zh-MO". */
function getSpokenLanguage(tag: string): string {
  const code = getLanguageCode(tag);
  if (code === 'nb' || code === 'nn') return 'no';
  return code === 'zh' && /[-_](HK|MO|yue)/i.test(tag) ? 'yue' : code;
}

/** Returns the region that the tag names, or that its script implies: "TW" for "zh-Hant". */
function getRequestedRegion(tag: string): string | undefined {
  return /-Hant$/i.test(tag) ? 'TW' : getRegion(tag);
}

/** Returns the region with the most speakers, such as "BR" for Portuguese. */
function getMainRegion(language: string): string | undefined {
  return new Intl.Locale(getPrimaryLanguage(language)).maximize().region;
}

/** Returns the most natural voice for the language. Earlier preferences outrank later ones. */
export function findBestVoice<Candidate extends Voice>(
  voices: readonly Candidate[],
  language: string,
): Candidate | undefined {
  const region = getRequestedRegion(language);
  const isSpoken = (voice: Voice): boolean =>
    getSpokenLanguage(voice.lang) === getSpokenLanguage(language);
  const preferences: ((voice: Voice) => boolean)[] = [
    isSpoken,
    (voice) => !matchesVoice(ROBOTIC, voice),
    (voice) => Boolean(region) && getRegion(voice.lang) === region,
    (voice) => voice.default,
    (voice) => matchesVoice(NATURAL, voice),
    (voice) => getRegion(voice.lang) === getMainRegion(language),
  ];
  let best = voices.filter(
    (voice) =>
      (isSpoken(voice) || getLanguageCode(voice.lang) === getLanguageCode(language)) &&
      !matchesVoice(NOVELTY, voice),
  );
  for (const isPreferred of preferences)
    if (best.some(isPreferred)) best = best.filter(isPreferred);
  return best.at(0);
}
