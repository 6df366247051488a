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

export function isDroppedFolder(item: DataTransferItem): boolean {
  return item.webkitGetAsEntry()?.isDirectory ?? false;
}

/**
 * Several things dropped together count as the contents of one folder. Call it during the drop
 * event, since the items are emptied afterwards.
 */
export async function listDropped(items: DroppedItem[]): Promise<FileAtPath[]> {
  const dropped = (await Promise.all(items.map(open))).filter((item) => item !== null);
  return listAll(dropped.length === 1 ? await contentsOf(dropped[0]!) : dropped, '');
}

type DroppedItem = DataTransferItem & {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
};

/** Chromium cannot read an entry in a `file://` page, and the other browsers give no handles. */
type FileOrFolder = FileSystemHandle | FileSystemEntry;

async function open(item: DroppedItem): Promise<FileOrFolder | null> {
  const entry = item.webkitGetAsEntry();
  return (await item.getAsFileSystemHandle?.().catch(() => null)) ?? entry;
}

async function listAll(items: FileOrFolder[], prefix: string): Promise<FileAtPath[]> {
  const lists = items.map(async (item): Promise<FileAtPath[]> => {
    const path = prefix + item.name;
    const isFile = 'kind' in item ? item.kind === 'file' : item.isFile;
    if (isFile) return [{ path, file: await fileOf(item).catch(() => undefined) }];
    return [{ path: `${path}/` }, ...(await listAll(await contentsOf(item), `${path}/`))];
  });
  return (await Promise.all(lists)).flat();
}

function fileOf(item: FileOrFolder): Promise<File> {
  if ('kind' in item) return (item as FileSystemFileHandle).getFile();
  return new Promise((resolve, reject) => (item as FileSystemFileEntry).file(resolve, reject));
}

async function contentsOf(folder: FileOrFolder): Promise<FileOrFolder[]> {
  const contents: FileOrFolder[] = [];
  try {
    const items =
      'kind' in folder
        ? (folder as FileSystemDirectoryHandle).values()
        : entriesIn(folder as FileSystemDirectoryEntry);
    for await (const item of items) contents.push(item);
  } catch {
    // A folder that cannot be read is listed as empty, and does not cost the others their place.
  }
  return contents;
}

/** A reader gives at most 100 entries at a time. */
async function* entriesIn(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return;
    yield* entries;
  }
}
