/**
 * What came in a link is shown in place of the person's own work, and takes their changes. A link
 * that they changed is saved apart from their own work, until they keep it or discard it.
 */
import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { Saved } from './saved.ts';
import { beforeChange, type Restorable } from './undo.ts';

const MOST_CHANGED_LINKS = 30;

export const LinkSchema = v.object({
  /** It is new at each opening, while `source` is the same for the same link. */
  id: v.number(),
  source: v.string(),
  changedAt: v.number(),
  /** The values that came in it, as they would be saved, under the names of their saves. */
  texts: v.record(v.string(), v.string()),
  /** The names of those that the person has changed. */
  changed: v.array(v.string()),
});
export type Link = v.InferOutput<typeof LinkSchema>;

/** The latest first. */
export const changedLinks = new Saved(
  'changed-links',
  v.object({ links: v.array(LinkSchema) }),
  () => ({ links: [] }),
);

const opened = signal<Link>();
const restorable: Restorable<Link | undefined> = { peek: () => opened.peek(), set: showLink };

/** The link as it was opened, before any change. */
export const openedLink = computed(() => opened.value);

export const openLink = computed(() => {
  const id = opened.value?.id;
  return id === undefined
    ? undefined
    : (changedLinks.value.links.find((link) => link.id === id) ?? opened.value);
});

export function showLink(link: Link | undefined): void {
  beforeChange(restorable);
  opened.value = link;
}

export function changeLink(name: string, text: string): void {
  const link = openLink.peek()!;
  const changed = [...new Set([...link.changed, name])];
  store({ ...link, texts: { ...link.texts, [name]: text }, changed, changedAt: Date.now() });
}

/** Takes some values out of a link, so that the person's own show again. */
export function dropFromLink(link: Link, names: string[]): void {
  const { id, texts, changed } = link;
  const isLeft = (name: string): boolean => !names.includes(name);
  const left = Object.entries(texts).filter(([name]) => isLeft(name));
  const rest = { ...link, texts: Object.fromEntries(left), changed: changed.filter(isLeft) };
  if (changed.length > 0) store(rest);
  if (opened.peek()?.id === id) showLink(left.length > 0 ? rest : undefined);
}

function store(link: Link): void {
  changedLinks.update(({ links }) => {
    const all = [link, ...links.filter(({ id }) => id !== link.id)];
    return { links: all.filter(({ changed }) => changed.length > 0).slice(0, MOST_CHANGED_LINKS) };
  });
}
