import { strToU8, zipSync } from 'fflate';

const xml = (name, inner) =>
  strToU8(`<?xml version="1.0"?><${name} xmlns:r="r">${inner}</${name}>`);

function cell(value, address) {
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  return value ? `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>` : '';
}

function sheet(rows) {
  const row = (cells, n) =>
    `<row r="${n + 1}">${cells.map((value, k) => cell(value, 'ABCDEF'[k] + (n + 1))).join('')}</row>`;
  const inner = typeof rows === 'string' ? rows : rows.map(row).join('');
  return xml('worksheet', `<sheetData>${inner}</sheetData>`);
}

/** An .xlsx file. Each sheet is rows of cells, or else the XML of its rows. */
export function workbook(sheets) {
  const names = Object.keys(sheets);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
  const listed = names.map((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="s${n}"/>`);
  const links = names.map((_, n) => `<Relationship Id="s${n}" Type="${type}" Target="s${n}.xml"/>`);
  return Buffer.from(
    zipSync({
      ...Object.fromEntries(names.map((name, n) => [`xl/s${n}.xml`, sheet(sheets[name])])),
      'xl/workbook.xml': xml('workbook', `<sheets>${listed.join('')}</sheets>`),
      'xl/_rels/workbook.xml.rels': xml('Relationships', links.join('')),
    }),
  );
}

export const ANIMALS = {
  Empty: [],
  Mammals: [
    ['Week 3'],
    [],
    ['No', 'Word', 'Clue'],
    [1, 'otter', 'swims, dives'],
    [2, 'vole', 'small'],
  ],
  Birds: [['heron'], ['wren'], ['barn owl']],
};

/** A sheet in each of the layouts that make a book, and one that holds no words. */
export const TERM = {
  Food: [['bread'], ['cheese']],
  Spring: [
    ['Week 1', 'Week 2'],
    ['actual', 'believe'],
    ['answer', 'breath'],
  ],
  Summer: [
    ['Topic', 'Word'],
    ['Beach', 'sand'],
    ['Farm', 'cow'],
  ],
  Marks: [
    ['Ann', 7],
    ['Bo', 9],
  ],
};
