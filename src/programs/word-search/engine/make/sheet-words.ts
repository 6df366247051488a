/** A worksheet's own words in each language. A model translated them. */

export interface SheetWords {
  language: string;
  title: string;
  name: string;
  date: string;
  key: string;
  contents: string;
  findWords: string;
  solveClues: string;
  /** `{}` stands for a list of the five ways below. */
  directions: string;
  ways: [across: string, down: string, diagonally: string, backwards: string, up: string];
  message: string;
  /** `{}` stands for a number, which in English is an ordinal. */
  spreadMessage: string;
}

const ENGLISH: SheetWords = {
  language: 'en',
  title: 'Word search',
  name: 'Name',
  date: 'Date',
  key: 'Answer key',
  contents: 'Contents',
  findWords: 'Find the words.',
  solveClues: 'Solve the clues, and find the answers.',
  directions: 'They run {}.',
  ways: ['across', 'down', 'diagonally', 'backwards', 'up'],
  message: 'The first letters left over spell a message.',
  spreadMessage: 'Then read every {} letter left over to find a message.',
};

export const TRANSLATIONS: SheetWords[] = [
  {
    language: 'es',
    title: 'Sopa de letras',
    name: 'Nombre',
    date: 'Fecha',
    key: 'Soluciones',
    contents: 'Índice',
    findWords: 'Encuentra las palabras.',
    solveClues: 'Resuelve las pistas y encuentra las palabras.',
    directions: 'Van {}.',
    ways: ['en horizontal', 'hacia abajo', 'en diagonal', 'al revés', 'hacia arriba'],
    message: 'Las primeras letras que sobran forman un mensaje.',
    spreadMessage:
      'Cuenta las letras que sobran de {} en {}: la última de cada grupo forma un mensaje.',
  },
  {
    language: 'fr',
    title: 'Mots mêlés',
    name: 'Nom',
    date: 'Date',
    key: 'Solutions',
    contents: 'Sommaire',
    findWords: 'Trouve les mots.',
    solveClues: 'Devine les mots, puis trouve-les.',
    directions: 'Ils se lisent {}.',
    ways: ['à l’horizontale', 'vers le bas', 'en diagonale', 'à l’envers', 'vers le haut'],
    message: 'Les premières lettres restantes forment un message.',
    spreadMessage:
      'Compte les lettres restantes par groupes de {}, et lis la dernière de chacun pour trouver un message.',
  },
  {
    language: 'de',
    title: 'Wortsuche',
    name: 'Name',
    date: 'Datum',
    key: 'Lösungen',
    contents: 'Inhalt',
    findWords: 'Finde die Wörter.',
    solveClues: 'Errate die Wörter und finde sie.',
    directions: 'Sie verlaufen {}.',
    ways: ['waagerecht', 'nach unten', 'diagonal', 'rückwärts', 'nach oben'],
    message: 'Die ersten übrigen Buchstaben ergeben eine Botschaft.',
    spreadMessage: 'Jeder {}. der übrigen Buchstaben gehört zu einer Botschaft.',
  },
  {
    language: 'it',
    title: 'Cerca le parole',
    name: 'Nome',
    date: 'Data',
    key: 'Soluzioni',
    contents: 'Indice',
    findWords: 'Trova le parole.',
    solveClues: 'Risolvi le definizioni e trova le parole.',
    directions: 'Sono scritte {}.',
    ways: ['in orizzontale', 'verso il basso', 'in diagonale', 'al contrario', 'verso l’alto'],
    message: 'Le prime lettere rimaste formano un messaggio.',
    spreadMessage:
      'Conta le lettere rimaste a gruppi di {}: l’ultima di ognuno forma un messaggio.',
  },
  {
    language: 'pt',
    title: 'Caça-palavras',
    name: 'Nome',
    date: 'Data',
    key: 'Respostas',
    contents: 'Índice',
    findWords: 'Encontre as palavras.',
    solveClues: 'Resolva as pistas e encontre as palavras.',
    directions: 'Elas estão {}.',
    ways: ['na horizontal', 'para baixo', 'na diagonal', 'ao contrário', 'para cima'],
    message: 'As primeiras letras que sobram formam uma mensagem.',
    spreadMessage:
      'Conte as letras que sobram em grupos de {}: a última de cada um forma uma mensagem.',
  },
  {
    language: 'ar',
    title: 'البحث عن الكلمات',
    name: 'الاسم',
    date: 'التاريخ',
    key: 'الإجابات',
    contents: 'المحتويات',
    findWords: 'ابحث عن الكلمات.',
    solveClues: 'استعن بالتلميحات وابحث عن الكلمات.',
    directions: 'الكلمات مكتوبة {}.',
    ways: ['أفقيًا', 'إلى الأسفل', 'قطريًا', 'بالعكس', 'إلى الأعلى'],
    message: 'الحروف الأولى المتبقية تكوّن رسالة.',
    spreadMessage: 'قسّم الحروف المتبقية إلى مجموعات من {}: الحروف الأخيرة منها تكوّن رسالة.',
  },
  {
    language: 'he',
    title: 'תפזורת',
    name: 'שם',
    date: 'תאריך',
    key: 'פתרונות',
    contents: 'תוכן העניינים',
    findWords: 'מצאו את המילים.',
    solveClues: 'פתרו את ההגדרות ומצאו את המילים.',
    directions: 'הן כתובות {}.',
    ways: ['במאוזן', 'כלפי מטה', 'באלכסון', 'לאחור', 'כלפי מעלה'],
    message: 'האותיות הראשונות שנותרו יוצרות מסר.',
    spreadMessage: 'חלקו את האותיות שנותרו לקבוצות של {}: האותיות האחרונות בהן יוצרות מסר.',
  },
  {
    language: 'hi',
    title: 'शब्द खोज',
    name: 'नाम',
    date: 'दिनांक',
    key: 'उत्तर',
    contents: 'विषय-सूची',
    findWords: 'शब्द खोजिए।',
    solveClues: 'संकेत हल कीजिए और शब्द खोजिए।',
    directions: 'वे {} लिखे हैं।',
    ways: ['बाएँ से दाएँ', 'ऊपर से नीचे', 'तिरछे', 'दाएँ से बाएँ', 'नीचे से ऊपर'],
    message: 'बचे हुए पहले अक्षरों से एक संदेश बनता है।',
    spreadMessage: 'बचे हुए अक्षर {}-{} करके गिनिए: हर समूह के अंतिम अक्षर से एक संदेश बनता है।',
  },
  {
    // In kana alone, which young pupils can read and the bundled font has.
    language: 'ja',
    title: 'ことばさがし',
    name: 'なまえ',
    date: 'ひづけ',
    key: 'こたえ',
    contents: 'もくじ',
    findWords: 'ことばを さがしましょう。',
    solveClues: 'ヒントを みて、ことばを さがしましょう。',
    directions: 'むきは {} です。',
    ways: ['みぎ', 'した', 'ななめ', 'ひだり', 'うえ'],
    message: 'のこった もじを はじめから よむと、メッセージに なります。',
    spreadMessage: 'のこった もじを {}ばんめごとに よむと、メッセージに なります。',
  },
];

export function sheetWordsFor(language?: string): SheetWords {
  return TRANSLATIONS.find((words) => words.language === language) ?? ENGLISH;
}
