/** What the drawings are built from. */
import type { ComponentChildren, JSX } from 'preact';
import { showSpace } from '../message.tsx';
import type { ChosenCipher } from '../key/cipher-settings.ts';

/** A drawing shows the end of the message, since that is where the typing is. */
export interface DrawingProps {
  plain: string;
  secret: string;
  options: ChosenCipher;
}

/** From one tile of an SVG drawing to the next. */
export const PITCH = 28;
/** A longer key would make its tiles too small to read. */
export const MOST_COLUMNS = 20;
const READ_OFF = { groups: 20, length: 12 };

/** The caption says all that the picture does, and the fields hold the texts in it. */
export function Figure(props: { caption: string; children?: ComponentChildren }): JSX.Element {
  return (
    <figure class="drawing felt stack">
      {props.children && (
        <div class="stack" aria-hidden="true">
          {props.children}
        </div>
      )}
      <figcaption class="aside">{props.caption}</figcaption>
    </figure>
  );
}

export function Canvas(props: {
  width: number;
  height: number;
  children: ComponentChildren;
}): JSX.Element {
  const { width, height, children } = props;
  return (
    <svg
      viewBox={`${-PITCH / 2} ${-PITCH / 2} ${width * PITCH} ${height * PITCH}`}
      style={{ width: `${width * 2.3}rem` }}
    >
      {children}
    </svg>
  );
}

export function Tile(props: {
  column: number;
  row: number;
  character: string;
  kind?: 'plain' | 'key' | 'secret';
  isLatest?: boolean;
}): JSX.Element {
  const { column, row, character, kind = 'plain', isLatest } = props;
  return (
    <g class={`tile ${kind}`} transform={`translate(${column * PITCH} ${row * PITCH})`}>
      <rect class={isLatest ? 'latest' : ''} x="-12" y="-12" width="24" height="24" rx="4" />
      <text y="5">{showSpace(character)}</text>
    </g>
  );
}

/** The secret, in the numbered pieces in which it is read off. */
export function ReadOff({ groups }: { groups: string[][] }): JSX.Element {
  return (
    <div class="row read-off">
      {groups.slice(0, READ_OFF.groups).map((group, index) => (
        <span key={index} class="tile secret">
          <small>{index + 1}</small>
          {group.length > READ_OFF.length && '…'}
          {showSpace(group.slice(-READ_OFF.length).join('').replace(/\s/g, ' '))}
        </span>
      ))}
      {groups.length > READ_OFF.groups && '…'}
    </div>
  );
}

/** The numbers of the last few of so many things. */
export function lastPlaces(length: number, count: number): number[] {
  const first = Math.max(0, length - count);
  return Array.from({ length: length - first }, (_, n) => first + n);
}

export function lastCharacters(text: string, count: number): string[] {
  // A character may take two places in a string.
  return Array.from(text.slice(-2 * count)).slice(-count);
}
