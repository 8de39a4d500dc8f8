/** The array itself if it has that length, otherwise a copy with room to spare. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const larger = new Int32Array(length * 2);
  larger.set(array);
  return larger;
}
