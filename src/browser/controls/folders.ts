/** Lists a folder that was chosen or dropped. Browsers have a different way for each. */

export interface FileAtPath {
  /** From inside the folder, with forward slashes. A folder's path ends in one. */
  path: string;
  /** Missing for a folder, and for a file that the browser cannot open. */
  file?: File;
}

export function listChosenFolder(files: File[]): FileAtPath[] {
  return files.map((file) => ({ path: file.webkitRelativePath.replace(/^[^/]*\//, ''), file }));
}

/** Several things dropped together count as the contents of one folder. */
export async function listDropped(entries: FileSystemEntry[]): Promise<FileAtPath[]> {
  return listEntries(entries.length === 1 ? await entriesIn(entries[0]!) : entries, '');
}

async function listEntries(entries: FileSystemEntry[], prefix: string): Promise<FileAtPath[]> {
  const lists = entries.map(async (entry): Promise<FileAtPath[]> => {
    const path = prefix + entry.name;
    if (entry.isFile) return [{ path, file: await fileOf(entry) }];
    return [{ path: `${path}/` }, ...(await listEntries(await entriesIn(entry), `${path}/`))];
  });
  return (await Promise.all(lists)).flat();
}

function fileOf(entry: FileSystemEntry): Promise<File | undefined> {
  return new Promise((resolve) =>
    (entry as FileSystemFileEntry).file(resolve, () => resolve(undefined)),
  );
}

/** A reader gives at most 100 entries at a time. */
async function entriesIn(folder: FileSystemEntry): Promise<FileSystemEntry[]> {
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve) =>
      reader.readEntries(resolve, () => resolve([])),
    );
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}
