/** A space at either end of a key or a word would otherwise not be seen. */
export function visibleSpaces(text: string): string {
  return text.replace(/(?<=^|\.)[\s\u200b-\u200d]|[\s\u200b-\u200d](?=$|\.)/g, '␣');
}

/** A key or a word on its own, where an empty one would leave a gap. */
export function keyText(key: string): string {
  return visibleSpaces(key) || '""';
}
