import * as v from 'valibot';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { mixToMono, trimAndNormalise, SAMPLE_RATE, createWavUrl } from '$lib/audio/clip';
import { findBestVoice } from '$lib/audio/speech';
import { LIMITS, pairSchema } from '$lib/decks/schema';

const voice = (name, lang = 'en-US', more = {}) => ({
  ...{ name, lang, voiceURI: name, default: false, localService: true },
  ...more,
});

test.each([
  ['en', 'Samantha', [voice('Albert'), voice('Bad News'), voice('Fred'), voice('Samantha')]],
  ['en', 'Daniel', [voice('Zarvox', 'en-US', { default: true }), voice('Daniel', 'en-GB')]],
  ['en', 'Samantha', [voice('Gute Neuigkeiten'), voice('Samantha')]],
  [
    'en',
    undefined,
    [voice('Cloches', 'en-US', { voiceURI: 'com.apple.speech.synthesis.voice.Bells' })],
  ],
  ['en', 'Hazel', [voice('Zira'), voice('Hazel', 'en-GB', { default: true })]],
  ['de', 'Petra', [voice('Eddy (Deutsch)', 'de-DE'), voice('Petra', 'de-DE')]],
  ['de', 'eSpeak', [voice('Samantha'), voice('eSpeak', 'de')]],
  ['es', 'Alberto', [voice('Alberto', 'es_ES')]],
  ['zh', 'Tingting', [voice('Sinji', 'zh-HK'), voice('Tingting', 'zh-CN')]],
  ['pt-PT', 'Joana', [voice('Luciana', 'pt-BR', { default: true }), voice('Joana', 'pt-PT')]],
  ['no', 'Nora', [voice('Samantha'), voice('Nora', 'nb-NO')]],
  ['nb', 'Jon', [voice('Jon', 'no_NO')]],
  ['en', 'Samsung', [voice('Broken', ''), voice('Samsung', 'eng-US')]],
  ['de', 'Samsung', [voice('Samsung', 'deu-DEU-f00')]],
  ['he', 'Android', [voice('Android', 'iw_IL')]],
  ['yue', 'Sinji', [voice('Tingting', 'zh-CN'), voice('Sinji', 'zh-HK')]],
  ['yue', undefined, [voice('Tingting', 'zh-CN')]],
  ['zh', 'Meijia', [voice('Sinji', 'zh-HK', { default: true }), voice('Meijia', 'zh-TW')]],
  ['zh-Hant', 'Meijia', [voice('Tingting', 'zh-CN', { default: true }), voice('Meijia', 'zh-TW')]],
])('%s is spoken by %s', (language, name, voices) => {
  expect(findBestVoice(voices, language)?.name).toBe(name);
});

describe('a flipped card', () => {
  afterEach(() => vi.unstubAllGlobals());

  /** `heard` holds what is playing or queued. */
  async function createDevice(voices = [voice('Samantha')]) {
    const heard = { clip: undefined, words: [] };
    const synthesis = Object.assign(new EventTarget(), {
      getVoices: () => voices,
      speak: ({ text }) => heard.words.push(text),
      cancel: () => (heard.words = []),
    });
    vi.stubGlobal('speechSynthesis', synthesis);
    vi.stubGlobal('SpeechSynthesisUtterance', function (text) {
      this.text = text;
    });
    vi.stubGlobal('Audio', function () {
      this.play = async () => (heard.clip = this.src);
      this.pause = () => (heard.clip = undefined);
    });
    vi.resetModules();
    const { playFace } = await import('$lib/audio/playback');
    const { stopPlayback } = await import('$lib/audio/playback');
    const turn = (face, isFirstOfMove, hasSpeech = true) =>
      playFace(face, isFirstOfMove, { hasSpeech, language: 'en' });
    function install(more) {
      voices.push(more);
      synthesis.dispatchEvent(new Event('voiceschanged'));
    }
    return { heard, turn, stopPlayback, install };
  }

  test('never plays over another, and both names of a move are spoken', async () => {
    const { heard, turn } = await createDevice();
    turn({ name: 'cat' }, true);
    turn({ name: 'dog' }, false);
    expect(heard).toEqual({ words: ['cat', 'dog'] });
    turn({ name: 'owl' }, true);
    expect(heard).toEqual({ words: ['owl'] });
    turn({ name: 'cow', sound: 'moo' }, false);
    expect(heard).toEqual({ clip: 'moo', words: [] });
    turn({ name: 'pig', sound: 'oink' }, true);
    turn({ name: 'hen' }, false);
    expect(heard).toEqual({ words: ['hen'] });
  });

  test('plays its recording with speech off, and a silent card lets it finish', async () => {
    const { heard, turn, stopPlayback } = await createDevice();
    turn({ name: 'cow', sound: 'moo' }, true, false);
    turn({ name: 'dog' }, false, false);
    turn({ name: 'Hund', language: 'de' }, false);
    expect(heard).toEqual({ clip: 'moo', words: [] });
    stopPlayback();
    expect(heard).toEqual({ words: [] });
  });

  test('waits for a local voice, unless the next move has begun', async () => {
    const { heard, turn, install } = await createDevice([]);
    turn({ name: 'cat' }, true);
    turn({ name: 'dog' }, true);
    install(voice('Online', 'en-US', { localService: false }));
    expect(heard.words).toEqual([]);
    install(voice('Samantha'));
    install(voice('Daniel'));
    expect(heard.words).toEqual(['dog']);
  });
});

describe('a clip', () => {
  const steady = (seconds, level) => Array(seconds * SAMPLE_RATE).fill(level);

  test('is written as mono 16-bit WAV', () => {
    const [, data] = createWavUrl(Float32Array.of(0, 1, -1)).split(',');
    expect(Buffer.from(data, 'base64').toString('hex')).toBe(
      '524946462a00000057415645666d74201000000001000100' +
        '2256000044ac00000200100064617461060000000000ff7f0180',
    );
  });

  test('of the greatest length is a valid side', () => {
    const sound = createWavUrl(Float32Array.from(steady(LIMITS.soundSeconds, 0.5)));
    expect(v.is(pairSchema, [{ name: 'hum', sound }])).toBe(true);
  });

  test('is trimmed to a margin and scaled to the standard volume', () => {
    const trimmed = trimAndNormalise(
      Float32Array.from([steady(2, 0.001), steady(1, 0.25), steady(1, 0)].flat()),
    );
    expect(trimmed.length / SAMPLE_RATE).toBe(1.4);
    expect(trimmed[SAMPLE_RATE]).toBeCloseTo(0.9);
  });

  test('mixes both channels, and is refused if it is silent', () => {
    expect([...mixToMono([Float32Array.of(0, 1), Float32Array.of(0.5, 0)])]).toEqual([0.25, 0.5]);
    expect(trimAndNormalise(Float32Array.from(steady(1, 0.001)))).toBeUndefined();
    expect(trimAndNormalise(new Float32Array())).toBeUndefined();
  });
});
