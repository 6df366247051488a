/** `Ann Li_101_assignsubmission_file/a.py`, or flat. 101 is a number for this assignment only. */
import { mostFit, sortBy, type Layout } from './layout.ts';

const NAME = /^(?<name>[^/]+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+_?\/?(?<path>.*)$/s;

export const moodle: Layout = {
  title: 'a Moodle export',
  fits: (paths) => mostFit(NAME, paths),
  read: (uploads) =>
    sortBy(NAME, uploads, ({ name = '', id, path = '' }) => ({
      owner: `${name} ${id ?? ''}`,
      name,
      id,
      path,
    })),
};
