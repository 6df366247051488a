import type { FunctionComponent, JSX } from 'preact';
import type { About } from '../core/about.ts';

/** What the home page needs to know of a program. */
export interface Program extends About {
  /** SVG shapes for its card, on a felt of 320 by 130. */
  drawing: JSX.Element;
  Page: FunctionComponent;
}
