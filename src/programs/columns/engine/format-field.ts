import { isLanded, jewelAt, type Field } from './field.ts';

/** The field as text, from its top row down to the floor. */
export function formatField(field: Field): string {
  const lines: string[] = [];
  for (let height = field.rows - 1; height >= 0; height--) {
    const cells = field.stacks.map((_, column) => formatCell(field, column, height));
    lines.push(`|${cells.join('')}|`);
  }
  lines.push(` ${'---'.repeat(field.stacks.length)} `);
  return lines.join('\n');
}

function formatCell(field: Field, column: number, height: number): string {
  const { stacks, marks, faller } = field;
  const frozen = stacks[column]![height];
  if (frozen) return marks?.[column]!.has(height) ? `*${frozen}*` : ` ${frozen} `;

  const moving = jewelAt(faller, column, height);
  if (moving) return isLanded(field) ? `|${moving}|` : `[${moving}]`;
  return '   ';
}
