// AssemblyScript, which the build compiles to WebAssembly. It shifts sixteen bytes at a time.

/** Moves each byte from `first` to `first + size − 1` round that ring, and leaves all others. */
export function shift(length: i32, first: i32, size: i32, steps: i32): void {
  const firsts = i8x16.splat(first as i8);
  const sizes = i8x16.splat(size as i8);
  const forward = i8x16.splat(steps as i8);
  const wrapping = i8x16.splat((steps - size) as i8);
  const firstToWrap = i8x16.splat((size - steps) as i8);
  for (let at = 0; at < length; at += 16) {
    const bytes = v128.load(at);
    const places = i8x16.sub(bytes, firsts);
    const moves = v128.bitselect(forward, wrapping, i8x16.lt_u(places, firstToWrap));
    v128.store(at, i8x16.add(bytes, v128.and(moves, i8x16.lt_u(places, sizes))));
  }
}
