// AssemblyScript, which the build compiles to WebAssembly. Every number here is an address.

/** Where the block's text ends. */
export let blockEnd: usize = 0;

/**
 * Copies the queued fragments from `next` on into the block at `to`, until that passes `full`, and
 * gives the first one left. A fragment is its length in four bytes, and then its text.
 */
export function copyFragments(next: usize, queueEnd: usize, to: usize, full: usize): usize {
  for (; next < queueEnd && to < full; next += 4) {
    let from = load<u32>(next);
    const end = to + load<u32>(from);
    // Most fragments fit 32 bytes. Copying too much is harmless, and quicker than asking.
    do {
      v128.store(to, v128.load(from, 4));
      v128.store(to, v128.load(from, 20), 16);
      from += 32;
      to += 32;
    } while (to < end);
    to = end;
  }
  blockEnd = to;
  return next;
}
