export const LINE_END = /\r\n|\r|\n/;
