export const DIRECTION_CHOICES = [
  ['all', 'All eight'],
  ['classic', 'No diagonals'],
  ['e,s,se,ne', 'Forwards only'],
  ['easy', 'Right and down'],
] as const;
