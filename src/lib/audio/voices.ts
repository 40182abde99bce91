import { primaryOf } from '../i18n/translate';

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
  return new Intl.Locale(primaryOf(language)).maximize().region;
}

/** The most natural of these voices that speaks the language. */
export function bestVoice<Each extends Voice>(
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
    (voice) => primaryOf(voice.lang) === primaryOf(language) && !isKind(NOVELTY, voice),
  );
  for (const wish of wishes) if (best.some(wish)) best = best.filter(wish);
  return best.at(0);
}
