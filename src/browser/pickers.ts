/** Files that the page may go on writing to. Only Chromium has these. */

interface Options {
  /** The picker opens where it last was for this. */
  id?: string;
  suggestedName?: string;
  mode?: 'readwrite';
}

interface Pickers {
  showSaveFilePicker?: (options: Options) => Promise<FileSystemFileHandle>;
  showOpenFilePicker?: (options: Options) => Promise<FileSystemFileHandle[]>;
  showDirectoryPicker?: (options: Options) => Promise<FileSystemDirectoryHandle>;
}

export const pickers = window as Pickers;

export function wasCancelled(error: unknown): boolean {
  return (error as Error).name === 'AbortError';
}
