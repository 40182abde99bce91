import { describe, expect, test } from 'vitest';
import { compileCatalog, listLanguageTags } from '$lib/server/messages.js';
import { formatMessage } from '$lib/i18n/format';
import { bindTexts, createTranslator } from '$lib/i18n/translate';
import { negotiateLanguage } from '$lib/i18n/negotiate';

/** This section differs by language: it overrides only the CLDR card names that read badly. */
const OPTIONAL = 'card';

const listMessages = (tag) =>
  Object.entries(compileCatalog(tag))
    .filter(([section]) => section !== OPTIONAL)
    .flatMap(([section, texts]) =>
      Object.entries(texts).map(([key, message]) => [`${section}.${key}`, message]),
    );

const listPlaceholders = (message) =>
  [message]
    .flat()
    .filter((part) => part.name)
    .flatMap((part) => [part, ...Object.values(part.forms ?? {}).flatMap(listPlaceholders)]);

const getPlaceholderNames = (tag) =>
  Object.fromEntries(
    listMessages(tag).map(([key, message]) => [
      key,
      [...new Set(listPlaceholders(message).map(({ name }) => name))].sort(),
    ]),
  );

describe.each(listLanguageTags())('messages/%s.json', (tag) => {
  test('has the keys and placeholders of English, and no empty text', () => {
    expect(getPlaceholderNames(tag)).toEqual(getPlaceholderNames('en'));
    expect(listMessages(tag).filter(([, message]) => message === '')).toEqual([]);
  });

  test('has each plural form that a count up to 1,000 needs', () => {
    const rules = new Intl.PluralRules(tag);
    const needed = new Set(['other', ...Array.from({ length: 1001 }, (_, n) => rules.select(n))]);
    const missing = listMessages(tag).flatMap(([key, message]) =>
      listPlaceholders(message)
        .filter(({ forms }) => forms)
        .flatMap(({ forms }) => [...needed].filter((form) => !(form in forms)))
        .map((form) => `${key}: ${form}`),
    );
    expect(missing).toEqual([]);
  });
});

test('a count picks its plural form and is written as the language writes it', () => {
  const n = { name: 'n' };
  const forms = { '=0': 'nic', one: [n, ' ruch'], few: [n, ' ruchy'], many: [n, ' ruchów'] };
  expect([0, 1, 22, 12_345].map((n) => formatMessage([{ name: 'n', forms }], 'pl', { n }))).toEqual(
    ['nic', '1 ruch', '22 ruchy', '12\u00a0345 ruchów'],
  );
});

test('a value stays text, and is isolated where scripts run both ways', () => {
  const name = { name: 'name' };
  expect(formatMessage([name, ' wins'], 'en', { name: '{n} $&' })).toBe('{n} $& wins');
  expect(formatMessage([name, ' wins'], 'en', { name: 'ليلى' })).toBe('\u2068ليلى\u2069 wins');
  expect(formatMessage(['فاز ', name], 'ar', { name: 'Ada!' })).toBe('فاز \u2068Ada!\u2069');
});

test('a message that the catalog lacks falls back to English', () => {
  const section = { name: 'menu', english: { yes: 'Yes', no: 'No' } };
  const t = bindTexts(createTranslator('de', { menu: { yes: 'Ja' } }), section);
  expect([t('yes'), t('no')]).toEqual(['Ja', 'No']);
});

test.each([
  [['nl', 'de-CH', 'en'], 'de'],
  [['pt-BR', 'de'], 'pt'],
  [['zh-CN'], 'zh'],
  [['es-419'], 'es'],
  [['den'], undefined],
  [[null, undefined, 7, 'DE_at'], 'de'],
])('the preferred languages %j give %s', (preferred, expected) => {
  expect(negotiateLanguage(preferred, ['en', 'de', 'es', 'pt', 'zh'])).toBe(expected);
});
