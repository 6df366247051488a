/** How far each arrow key moves over a grid. */
export const ARROW_KEYS = new Map([
  ['ArrowUp', { down: -1, across: 0 }],
  ['ArrowDown', { down: 1, across: 0 }],
  ['ArrowLeft', { down: 0, across: -1 }],
  ['ArrowRight', { down: 0, across: 1 }],
]);
