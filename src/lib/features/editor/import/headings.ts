// Recognises a heading row such as "English;German" or "Term,Definition", in many languages.

/** The languages that a side can be spoken in. */
export const SIDE_LANGUAGES = `ar bg ca cs cy da de el en es et fa fi fr ga he hi hr hu id is it ja
  ko ku la lt lv nb nl no pl pt ro ru sk sl sq sr sv sw th tr uk ur vi zh`.split(/\s+/);

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const CODES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
const DISPLAY_LANGUAGES = [...SIDE_LANGUAGES, 'zh-Hant', 'sr-Latn', 'pt-PT'];

/** Common names of languages that `Intl.DisplayNames` does not return. */
const OTHER_NAMES = {
  英文: 'en',
  汉语: 'zh',
  漢語: 'zh',
  日文: 'ja',
  mandarin: 'zh',
  farsi: 'fa',
  latein: 'la',
};

/** Removes accents and capitals, because people often omit them. */
const normalizeLabel = (text: string): string =>
  text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '').trim();

function listLanguageNames(displayLanguage: string, tags: readonly string[]): [string, string][] {
  const display = new Intl.DisplayNames(displayLanguage, { type: 'language', fallback: 'none' });
  return tags.flatMap((tag): [string, string][] => {
    const name = display.of(tag);
    return name ? [[normalizeLabel(name), tag]] : [];
  });
}

let tagsByName: Map<string, string> | undefined;

/** Expects a normalised word. Languages outside `SIDE_LANGUAGES` are only found in English. */
function findLanguageTag(word: string): string | undefined {
  tagsByName ??= new Map([
    ...DISPLAY_LANGUAGES.flatMap((displayLanguage) =>
      listLanguageNames(displayLanguage, SIDE_LANGUAGES),
    ),
    ...listLanguageNames('en', CODES),
    ...Object.entries(OTHER_NAMES),
  ]);
  return tagsByName.get(word);
}

/** Common column headings. Commas separate groups of synonyms, and the first word is the role. */
const SIDE_HEADINGS = `
word words wort wörter mot mots palabra palabras parola parole palavra palavras woord słowo słówko slovo
  слово слова kelime sözcük كلمة الكلمة 单词 單字 词语 単語 言葉 단어 शब्द szó λέξη từ kata,
term terms begriff begriffe terme término termine termo termin термин terim مصطلح المصطلح 术语 用語 용어,
vocabulary vocab vokabel vokabeln vocabulaire vocabulario vocabolario лексика مفردات 词汇 語彙 어휘,
expression phrase ausdruck frase фраза 短语 表現,
character hanzi kanji 汉字 漢字,
translation translations übersetzung traduction traducción traduzione tradução vertaling tłumaczenie
  překlad перевод переклад çeviri ترجمة الترجمة 翻译 翻譯 訳 翻訳 번역 अनुवाद fordítás μετάφραση,
meaning meanings bedeutung sens signification significado significato betekenis znaczenie význam
  значение значення anlam anlamı معنى المعنى 意思 释义 意味 뜻 의미 अर्थ jelentés nghĩa arti,
definition definitions definición definizione definição definitie definicja определение визначення
  tanım تعريف التعريف 定义 定義 정의,
front vorderseite recto anverso fronte frente voorkant przód 正面 表面 앞면,
back rückseite verso reverso retro achterkant tył 背面 裏面 뒷면,
question questions frage fragen aufgabe pregunta domanda pergunta vraag pytanie вопрос питання soru
  سؤال السؤال 问题 問題 質問 질문,
answer answers antwort antworten lösung ergebnis réponse respuesta risposta resposta antwoord odpowiedź
  ответ відповідь cevap جواب الجواب الإجابة 答案 答え 답,
source,
target`;

/** Columns with these headings are sides only if fewer than two other columns are recognised. */
const FALLBACK_HEADINGS = `country land pays país, capital hauptstadt capitale, singular einzahl singulier,
  plural mehrzahl pluriel, infinitive infinitiv, opposite gegenteil antonym, synonym`;

function parseSynonymGroups(text: string): Map<string, string> {
  const groups = text.split(',').map((group) => group.trim().split(/\s+/));
  return new Map(groups.flatMap((words) => words.map((word) => [normalizeLabel(word), words[0]])));
}

const SIDE_ROLES: Map<string, string> = parseSynonymGroups(SIDE_HEADINGS);
const FALLBACK_ROLES: Map<string, string> = parseSynonymGroups(FALLBACK_HEADINGS);

/** Words that may accompany the name of a language, as in "in English" or "английский язык". */
const FILLER_WORDS: string[] = 'in auf en na на язык jezyk language sprache text'.split(' ');

/** What a cell would say about its column, if its row were a heading. */
interface ColumnLabel {
  language?: string;
  /** The synonym group of the heading, such as `translation` for "Übersetzung". */
  role?: string;
  isFallback?: boolean;
}

const MAX_LABEL_LENGTH = 40;
/** The sides can come only from this many columns. */
export const MAX_COLUMNS = 30;

function readLabel(words: string[]): ColumnLabel | undefined {
  const isKnown = (word: string): boolean =>
    Boolean(findLanguageTag(word)) || SIDE_ROLES.has(word) || FILLER_WORDS.includes(word);
  const language = words.map(findLanguageTag).find(Boolean);
  const role = words.map((word) => SIDE_ROLES.get(word)).find(Boolean);
  if ((language || role) && words.every(isKnown)) return { language, role };
  const fallbackRole = words.length === 1 ? FALLBACK_ROLES.get(words[0]) : undefined;
  return fallbackRole ? { role: fallbackRole, isFallback: true } : undefined;
}

export function readColumnLabels(cells: readonly string[]): (ColumnLabel | undefined)[] {
  const texts = cells.slice(0, MAX_COLUMNS).map((cell) =>
    cell.length > MAX_LABEL_LENGTH
      ? ''
      : normalizeLabel(cell)
          .replace(/\([^()]*\)|[:*]/g, '')
          .trim(),
  );
  // "it" and "es" are also words, so language codes count only in capitals or next to "en".
  const codes = texts.filter((text) => SIDE_LANGUAGES.includes(text));
  const areCodes =
    codes.length > 1 && (codes.includes('en') || /^[A-Z]{2}$/.test(cells[texts.indexOf(codes[0])]));
  return texts.map((text) => {
    const language = areCodes && codes.includes(text) ? text : findLanguageTag(text);
    return language ? { language } : readLabel(text.split(/[\s_/]+/));
  });
}

/** Two labels with the same meaning, such as "word, Wort", are a pair to learn and not a heading. */
const hasSameMeaning = (a: ColumnLabel, b: ColumnLabel): boolean =>
  a.language === b.language && a.role === b.role;

/** Returns the indexes of the two side columns, or undefined if the labels are not a heading. */
export function findSideColumns(
  labels: readonly (ColumnLabel | undefined)[],
): [number, number] | undefined {
  const named = labels.flatMap((label, column) => (label ? [{ ...label, column }] : []));
  const main = named.filter(({ isFallback }) => !isFallback);
  const [front, ...others] = main.length > 1 ? main : named;
  const backs = others.filter((label) => !hasSameMeaning(label, front));
  const translation = backs.find(({ language }) => language && language !== front.language);
  const back = (front?.language && translation) || backs[0];
  return back && [front.column, back.column];
}
