/** `TITLE_USER_attempt_2026-10-01-09-15-02_a.py`, beside a receipt that ends in `.txt` after the date. */
import { latestAttempts, mostFit, sortBy, type Layout, type Owned } from './layout.ts';

const NAME = /^(?<stem>[^/]+?)_attempt_(?<date>\d{4}(?:-\d\d){5})(?:_(?<path>.*)|\.txt)$/s;
/** Its first line, whose label is in the teacher's language. */
const RECEIPT = /^[^:\n]+: *(?<name>.+?) \((?<user>[^()\n]+)\)\s*$/m;
const LARGEST_RECEIPT = 100_000;

export const blackboard: Layout = {
  title: 'a Blackboard export',
  fits: (paths) => mostFit(NAME, paths),

  async read(uploads) {
    const { owned, strays } = sortBy(NAME, uploads, ({ stem = '', date = '', path = '' }) => ({
      owner: stem,
      name: stem,
      path,
      attempt: Number(date.replaceAll('-', '')),
    }));
    const title = sharedTitle(owned.map(({ owner }) => owner));
    const students = new Map<string, Pick<Owned, 'name' | 'id'>>();
    for (const { owner, path, upload } of owned) {
      const isReceipt = path === '' && upload.size <= LARGEST_RECEIPT;
      const bytes = isReceipt ? await upload.read().catch(() => undefined) : undefined;
      const { name, user } = RECEIPT.exec(new TextDecoder().decode(bytes))?.groups ?? {};
      if (name && owner.endsWith(`_${user!}`)) students.set(owner, { name, id: user });
    }
    const named = owned.map((file) => {
      const user = file.owner.slice(title.length);
      return { ...file, name: user, id: user, ...students.get(file.owner) };
    });
    return { owned: latestAttempts(named), strays };
  },
};

/** A title may hold underscores, and so may a user's name. The title is what all have in common. */
function sharedTitle([first = '', ...others]: string[]): string {
  const starts = Array.from(first.matchAll(/_/g), ({ index }) => first.slice(0, index + 1));
  return starts.findLast((start) => others.every((stem) => stem.startsWith(start))) ?? '';
}
