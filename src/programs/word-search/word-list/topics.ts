/** The topics that often stand as a title directly above their words. A model chose them. */

/** Kinds of thing, which are seldom words to find beside the things themselves. */
const KINDS = `
  animals mammals birds insects minibeasts reptiles dinosaurs pets fruits vegetables colours colors
  shapes numbers planets countries capitals cities continents oceans rivers seasons months days
  sports jobs instruments feelings emotions nouns verbs adjectives adverbs homophones synonyms
  animales frutas verduras colores números países deportes meses animaux légumes couleurs métiers
  tiere farben zahlen berufe monate animali colori animais cores dieren kleuren zwierzęta hayvanlar
  животные фрукты овощи ζώα الحيوانات حيوانات الفواكه فواكه الألوان ألوان الخضروات חיות פירות ירקות
  צבעים जानवर फल सब्ज़ियाँ どうぶつ 動物 くだもの やさい 动物 水果 동물 과일`;
/** These may well be words to find, so they need a capital that the other words lack. */
const SUBJECTS = `
  weather space food fruit family school body transport clothes clothing nature ocean sea farm
  kitchen house home garden music sport science maths math geography history spring summer autumn
  fall winter plants flowers trees toys parts system familia comida ropa escuela cuerpo famille
  école météo corps famiglia scuola família escola семья погода школа`;

const setOf = (words: string): Set<string> => new Set(words.normalize().trim().split(/\s+/));
const [kinds, subjects] = [setOf(KINDS), setOf(SUBJECTS)];

/** Whether it is "Animals" or "Farm animals". */
export function namesKind(text: string): boolean {
  return kinds.has(lastWord(text));
}

export function namesSubject(text: string): boolean {
  return subjects.has(lastWord(text));
}

function lastWord(text: string): string {
  return text.toLowerCase().split(' ').at(-1)!;
}
