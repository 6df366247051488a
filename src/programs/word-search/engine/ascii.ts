/** Most grids and lists are plain ASCII, where a character is a letter and has no accent. */
export const ASCII_SIZE = 128;

export function isAscii(text: string): boolean {
  return !/[\u0080-\uffff]/.test(text);
}
