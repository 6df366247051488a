import { readFileSync } from 'node:fs';
import { getDocumentProxy } from 'unpdf';

/** Each page's size, and its pieces of text with their places and sizes. */
export async function readPdf(path) {
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(path)));
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const pieces = (await page.getTextContent()).items.filter(({ str }) => str.trim());
    const [, , width, height] = page.view;
    pages.push({ width, height, pieces, text: pieces.map(({ str }) => str).join(' ') });
  }
  return pages;
}
