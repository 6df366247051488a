declare module 'subset-font' {
  export default function subsetFont(
    font: Buffer,
    text: string,
    options: { targetFormat: 'sfnt'; keepAllGlyphs: boolean; noHinting: boolean },
  ): Promise<Buffer>;
}
