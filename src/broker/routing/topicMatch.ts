/** The words of a routing key or pattern. Empty words count, but the empty key has none. */
export function topicWords(keyOrPattern: string): string[] {
  return keyOrPattern === '' ? [] : keyOrPattern.split('.');
}

/** The plain definition of topic matching, for one pattern at a time. Exchanges use `TopicTrie`. */
export function topicMatches(pattern: string, key: string): boolean {
  const keyWords = topicWords(key);
  // Entry `k` tells whether the pattern's words so far match exactly the first `k` words of the key.
  let row = [true, ...keyWords.map(() => false)];
  for (const word of topicWords(pattern)) row = extendByWord(row, word, keyWords);
  return row.at(-1)!;
}

function extendByWord(previous: readonly boolean[], word: string, keyWords: readonly string[]): boolean[] {
  const row = [word === '#' && previous[0]!];
  for (const [k, keyWord] of keyWords.entries()) {
    if (word === '#') row.push(previous[k + 1]! || row[k]!);
    else row.push(previous[k]! && (word === '*' || word === keyWord));
  }
  return row;
}
