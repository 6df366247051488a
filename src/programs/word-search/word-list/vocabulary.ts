/** The words by which headings, titles and instructions are known. A model chose them. */

/** Each argument holds patterns with spaces between them. */
function anyOf(...lists: string[]): string {
  return `(?:${lists.join(' ').replaceAll(' ', '|')})`;
}

function wholeCell(pattern: string): RegExp {
  return new RegExp(String.raw`^${pattern}(?: ?\([^()]*\))? ?:?$`, 'iu');
}

const WORD = anyOf(
  'words? terms? vocab(?:ulary)? spellings? keywords? palabras? términos? vocabulario',
  'mots? termes? vocabulaire wort wörter begriffe? vokabeln? parol[ae] palavras? termos?',
  'woord(?:en)? słow[oa] kelime(?:ler)? слов[оа] λέξη λέξεις (?:ال)?كلمة (?:ال)?كلمات',
  'ה?מילה ה?מילים शब्द শব্দ 単語 言葉 ことば たんご 单词 词语 단어',
);
const CLUE = anyOf(
  'clues? hints? definitions? meanings? descriptions? translations? questions? pistas?',
  'definici[oó]n(?:es)? significados? traducción indices? définitions? traduction hinweise?',
  'bedeutung erklärung übersetzung indizio? definizion[ei] significato dicas? definição',
  'betekenis значение подсказка (?:ال)?معنى (?:ال)?تعريف תרגום רמז הגדרה פירוש अर्थ संकेत',
  '意味 いみ ヒント 意思 뜻 preguntas? fragen? domand[ae] perguntas? vraag вопросы? (?:ال)?سؤال',
  'שאלה प्रश्न 問題 もんだい 问题 문제',
);
const ANSWER = anyOf(
  'answers? solutions? respuestas? réponses? antwort(?:en)? lösung(?:swort)? rispost[ae] respostas?',
  'antwoord ответы? (?:ال)?إجابة (?:ال)?جواب תשובה उत्तर 答え こたえ 答案 정답',
);

/** Sure to head a column. The others may be words to find, and need more evidence. */
export const WORD_HEADING = /^words?:?$/i;
export const LIKELY_WORD_HEADING = wholeCell(String.raw`(?:\p{L}+ )?${WORD}(?: list| bank| \d+)?`);
export const CLUE_HEADING = wholeCell(String.raw`(?:\p{L}+ )?${CLUE}(?: \d+| ?/ ?${CLUE})?`);
/** Heads the words only beside clues: of "Term" and "Answer", the first does. */
export const ANSWER_HEADING = wholeCell(ANSWER);
export const PUZZLE_HEADING = wholeCell('puzzles?(?: title| name)?');
/** Does the work of `puzzle`, but only in a book: elsewhere a word's topic may be its clue. */
export const GROUP_HEADING = wholeCell(
  `${anyOf(
    'topics? themes? category categories subject week unit lesson chapter list set group section title',
    'tema categoría semana unidad lección lista título thème catégorie semaine unité leçon liste titre',
    'thema kategorie woche lektion titel argomento categoria settimana unità titolo unidade',
    'тема неделя урок (?:ال)?موضوع (?:ال)?أسبوع (?:ال)?وحدة (?:ال)?درس נושא שבוע विषय テーマ 主题 주제',
  )}(?: title| name| number| no\\.?)?`,
);
export const NUMBER_HEADING = /^(?:#|n[or]?\.?|n[°º]|num(?:ber)?)$/i;
export const LANGUAGE_NAME = wholeCell(
  anyOf(
    'english spanish french german italian portuguese arabic hebrew hindi japanese latin',
    'español inglés français anglais deutsch englisch italiano inglese português inglês',
  ),
);

const PERIOD = anyOf(
  'week unit lesson list year grade class term chapter level set group part day test page puzzle',
  'semana unidad lección tema semaine unité leçon liste lista woche lektion klasse settimana',
  'неделя урок (?:ال)?درس (?:ال)?وحدة (?:ال)?أسبوع שבוע שיעור יחידה पाठ सप्ताह कक्षा',
);
/** "Week 3", "Unit two". */
export const NUMBERED_TITLE = new RegExp(
  [
    String.raw`(?:^|[ (])${PERIOD} ?#?\p{Nd}`,
    String.raw`^(?:week|unit|lesson|chapter) (?:one|two|three|four|five|six|[ivx]+)\b`,
    String.raw`第\p{Nd}`,
  ].join('|'),
  'iu',
);
/** "Spelling list", "Woodland words". */
export const LIST_TITLE = new RegExp(
  [
    String.raw`\S (?:words|spellings|vocab(?:ulary)?)(?!\p{L})`,
    String.raw`^(?:words|spellings|vocabulary|vocabulario|vocabulaire|palabras|mots|list of) \S`,
    '(?:word|spelling) ?(?:list|bank|search)|sopa de letras|mots mêlés|caça-palavras',
  ].join('|'),
  'iu',
);
/** What follows these and a colon is words, even if there is only one. */
export const GROUP_LABEL = /(?:^| )(?:words?|spellings|bonus|challenge|extra)$/i;
export const FORM_LABEL = /^(?:topic|theme|title|name|date|class|instructions?|directions) ?:/i;
/** What comes along when a web page or a letter is copied. */
export const SURROUNDINGS = /^(?:https?:\/\/|www\.|©|(?:Hi|Hello|Dear) .+,$|Thanks,$)/;
export const GREETING = new RegExp(
  `^${anyOf('hi hello dear good hola querid[oa]s? estimad[oa]s? bonjour chers? hallo liebe ciao olá')}(?: [^,]+)?[,:]$`,
  'iu',
);
export const SIGN_OFF = new RegExp(
  `^(?:\\p{L}+ )?${anyOf(
    'thanks thank.you regards wishes best cheers sincerely love gracias saludos? merci cordialement',
    'danke grüße grazie saluti obrigad[oa]',
  )}[,.!]?$`,
  'iu',
);
export const PART_OF_SPEECH = anyOf('n v vb adj adv prep conj pron noun verb adjective adverb');
export const INSTRUCTION = new RegExp(
  `^${anyOf(
    'find circle look search learn practi[sc]e write please can here these this busca encuentra',
    'trouvez? cherchez? finde suche trova cerca encontre procure найди(?:те)? ابحث מצאו?',
  )} \\S+ \\S`,
  'iu',
);

/** "And", as it stands before the last of a series. */
export const AND = anyOf('and & or y e et und en och og i ve dan и και और तथा এবং و');
/** Arabic and Hebrew join theirs to the next word. */
export const JOINED_AND = '[وו]';
