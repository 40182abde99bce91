// What people call the columns of a word list. The first word of a group names it.
import { plain } from './languageNames';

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

export const SIDE_WORDS: Map<string, string> = groupsIn(SIDES);
export const SPARE_SIDE_WORDS: Map<string, string> = groupsIn(SPARE_SIDES);

/** Beside the name of a language: "in English", "английский язык". */
export const FILLERS: string[] = 'in auf en na на язык jezyk language sprache text'.split(' ');

const UNITS = `unit lesson chapter week list topic module part page test lektion kapitel woche einheit
  thema liste seite unité leçon chapitre semaine unidad lección tema semana unità lezione settimana
  unidade lição les lekcja rozdział урок тема ünite ders درس الدرس الوحدة`;

export const UNIT_WORDS: string[] = UNITS.split(/\s+/).map(plain);
