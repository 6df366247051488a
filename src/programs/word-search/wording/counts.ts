/** The classic counts, with their names and their signs. */
export const COUNTS = [
  { key: 'leftToRight', name: 'Left to right', sign: '→' },
  { key: 'topToBottom', name: 'Top to bottom', sign: '↓' },
  { key: 'rightToLeft', name: 'Right to left', sign: '←' },
  { key: 'bottomToTop', name: 'Bottom to top', sign: '↑' },
  { key: 'total', name: 'Total', sign: 'Total' },
] as const;
