const CLEAR = 256;
const END = 257;
const MAX_CODES = 4096;

/** GIF's variant of LZW, for symbols of 8 bits. There must be at least one. */
export function lzw(symbols: Uint8Array): number[] {
  const bytes: number[] = [];
  // The code for each known string, at the code of its prefix and its last symbol.
  const codes = new Uint16Array(MAX_CODES << 8);
  let lastCode = END;
  let pending = 0;
  let pendingBits = 0;

  function emit(code: number): void {
    pending |= code << pendingBits;
    pendingBits += 32 - Math.clz32(lastCode);
    for (; pendingBits >= 8; pendingBits -= 8, pending >>= 8) bytes.push(pending & 255);
  }

  emit(CLEAR);
  let prefix = symbols[0]!;
  for (let i = 1; i < symbols.length; i++) {
    const string = (prefix << 8) | symbols[i]!;
    if (codes[string]) {
      prefix = codes[string];
      continue;
    }
    emit(prefix);
    prefix = symbols[i]!;
    if (lastCode < MAX_CODES - 1) codes[string] = ++lastCode;
    else {
      emit(CLEAR);
      codes.fill(0);
      lastCode = END;
    }
  }
  emit(prefix);
  // A decoder makes an entry for the last code too, which may widen the one after it.
  lastCode = Math.min(lastCode + 1, MAX_CODES - 1);
  emit(END);
  return pendingBits > 0 ? [...bytes, pending] : bytes;
}
