declare module 'naughty-words' {
  const listsByLanguage: Record<string, string[]>;
  export default listsByLanguage;
}
