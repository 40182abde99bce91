import { LANGUAGES } from '$messages/languages';
import type { BuiltInId } from '../faces/builtIn';

/** In these, CLDR names most pictures of every deck. A test holds the list to CLDR's files. */
const NAMED = `af ak am ar as az ba be bg bn br bs ca chr cs cv cy da de dsb el en es et eu fa fi
  fil fo fr ga gd gl gu ha he hi hr hsb hu hy id ig is it ja jv ka kk kk-Arab km kn ko kok ky lb lo
  lt lv mi mk ml mn mr ms mt my ne nl no nso om or pa pa-Arab pcm pl ps pt qu quc rm ro ru rw sc sd
  shn si sk sl so sq sr sr-Latn sv sw ta te tg th ti tk tn to tr ug uk ur uz vi wo xh yo yue
  yue-Hans zh zh-Hant zu`.split(/\s+/);

const NAMED_IN_PART: Partial<Record<BuiltInId, string[]>> = {
  animals: ['blo'],
  food: ['blo'],
  outside: ['blo'],
};

export function wordLanguagesOf(deck: BuiltInId): string[] {
  return [...new Set([...Object.keys(LANGUAGES), ...NAMED, ...(NAMED_IN_PART[deck] ?? [])])];
}

/** Chrome has no name for these. */
const OWN_NAMES: Record<string, string> = {
  ba: 'Башҡортса',
  blo: 'Anii',
  cv: 'Чӑвашла',
  dsb: 'Dolnoserbšćina',
  hsb: 'Hornjoserbšćina',
  pcm: 'Naijíriá Píjin',
  quc: 'Kʼicheʼ',
  sc: 'Sardu',
  shn: 'တႆး',
};

/** The site's languages go by their own names, as in Settings, and the others by the page's. */
export function languageName(tag: string, pageLanguage: string): string {
  const own = LANGUAGES[tag]?.name ?? OWN_NAMES[tag];
  return own ?? new Intl.DisplayNames(pageLanguage, { type: 'language' }).of(tag);
}
