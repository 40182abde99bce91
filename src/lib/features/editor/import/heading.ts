// Whether a row names its columns.
import { languageNamed, plain, SIDE_LANGUAGES } from './languageNames';

/** What people call the columns of a word list. The first word of a group names it. */
const SIDES = `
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

/** These are sides only where no other column is. */
const SPARE_SIDES = `country land pays país, capital hauptstadt capitale, singular einzahl singulier,
  plural mehrzahl pluriel, infinitive infinitiv, opposite gegenteil antonym, synonym`;

function groupsIn(table: string): Map<string, string> {
  const groups = table.split(',').map((group) => group.trim().split(/\s+/));
  return new Map(groups.flatMap((words) => words.map((word) => [plain(word), words[0]])));
}

const SIDE_WORDS: Map<string, string> = groupsIn(SIDES);
const SPARE_SIDE_WORDS: Map<string, string> = groupsIn(SPARE_SIDES);

/** Beside the name of a language: "in English", "английский язык". */
const FILLERS: string[] = 'in auf en na на язык jezyk language sprache text'.split(' ');

/** What a cell would say about its column, if its row were a heading. */
export interface Label {
  language?: string;
  /** The group of a word such as "term" or "Übersetzung". */
  role?: string;
  isSpare?: boolean;
}

const LONGEST_LABEL = 40;
/** Columns beyond these are not looked at. */
const MOST_LABELS = 30;

function labelOf(words: string[]): Label | undefined {
  const isKnown = (word: string): boolean =>
    Boolean(languageNamed(word)) || SIDE_WORDS.has(word) || FILLERS.includes(word);
  const language = words.map(languageNamed).find(Boolean);
  const role = words.map((word) => SIDE_WORDS.get(word)).find(Boolean);
  if ((language || role) && words.every(isKnown)) return { language, role };
  const spare = words.length === 1 ? SPARE_SIDE_WORDS.get(words[0]) : undefined;
  return spare ? { role: spare, isSpare: true } : undefined;
}

export function labelsOf(cells: readonly string[]): (Label | undefined)[] {
  const texts = cells.slice(0, MOST_LABELS).map((cell) =>
    cell.length > LONGEST_LABEL
      ? ''
      : plain(cell)
          .replace(/\([^()]*\)|[:*]/g, '')
          .trim(),
  );
  // "it" and "es" are words too, so codes count only in capitals or beside "en".
  const codes = texts.filter((text) => SIDE_LANGUAGES.includes(text));
  const areCodes =
    codes.length > 1 && (codes.includes('en') || /^[A-Z]{2}$/.test(cells[texts.indexOf(codes[0])]));
  return texts.map((text) => {
    const language = areCodes && codes.includes(text) ? text : languageNamed(text);
    return language ? { language } : labelOf(text.split(/[\s_/]+/));
  });
}

/** "English, Englisch" and "word, Wort" are pairs to learn. */
const areAlike = (a: Label, b: Label): boolean => a.language === b.language && a.role === b.role;

/** The two columns that the labels name as sides, if they do. */
export function sideColumnsOf(
  labels: readonly (Label | undefined)[],
): [number, number] | undefined {
  const named = labels.flatMap((label, column) => (label ? [{ ...label, column }] : []));
  const main = named.filter(({ isSpare }) => !isSpare);
  const [front, ...others] = main.length > 1 ? main : named;
  const backs = others.filter((label) => !areAlike(label, front));
  const translation = backs.find(({ language }) => language && language !== front.language);
  const back = (front?.language && translation) || backs[0];
  return back && [front.column, back.column];
}
