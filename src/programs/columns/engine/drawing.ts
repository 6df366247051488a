import { isLanded, type Field } from './field.ts';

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

  const moving = faller?.column === column ? faller.jewels[faller.height + 2 - height] : undefined;
  if (moving) return isLanded(field) ? `|${moving}|` : `[${moving}]`;
  return '   ';
}
