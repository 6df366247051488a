import './sheet-view.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Drawing } from '../../print/drawing.ts';
import { formatSvg } from '../../print/svg.ts';

/** A page just as it will be printed. `formatSvg` escapes every text. */
export function SheetView({ drawing }: { drawing: Drawing }): JSX.Element {
  const svg = useMemo(() => formatSvg(drawing), [drawing]);
  return <div class="sheet" dangerouslySetInnerHTML={{ __html: svg }} />;
}
