import { expose } from 'comlink';
import type { Drawing } from '../../print/drawing.ts';
import type { FontFile } from '../../print/fonts.ts';
import { PdfWriter } from '../../print/pdf.ts';
import { Typesetter } from '../../print/typesetter.ts';

let writer: PdfWriter;

const api = {
  begin(title: string, fonts: FontFile[]): void {
    const advice = "Press Print instead, which has this device's fonts and can also save a PDF.";
    writer = new PdfWriter(title, new Typesetter(fonts, advice));
  },
  add: (drawing: Drawing): void => writer.add(drawing),
  finish: (): Promise<Uint8Array<ArrayBuffer>> => writer.finish(),
};

export type PdfWorkerApi = typeof api;

expose(api);
