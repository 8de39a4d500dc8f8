/** The words of a routing key or pattern. Empty words count, but the empty key has none. */
export function topicWords(keyOrPattern: string): string[] {
  return keyOrPattern === '' ? [] : keyOrPattern.split('.');
}

/** Entry `[p][k]` tells whether the first `p` words of the pattern match exactly the first `k` words of the key. */
export function prefixMatches(patternWords: readonly string[], keyWords: readonly string[]): boolean[][] {
  let previous = [true, ...keyWords.map(() => false)];
  const rows = [previous];
  for (const word of patternWords) {
    previous = extendByWord(previous, word, keyWords);
    rows.push(previous);
  }
  return rows;
}

/** The plain definition of topic matching, for one pattern at a time. Exchanges use `TopicTrie`. */
export function topicMatches(pattern: string, key: string): boolean {
  return prefixMatches(topicWords(pattern), topicWords(key)).at(-1)!.at(-1)!;
}

function extendByWord(previous: readonly boolean[], word: string, keyWords: readonly string[]): boolean[] {
  const row = [word === '#' && previous[0]!];
  for (const [k, keyWord] of keyWords.entries()) {
    if (word === '#') row.push(previous[k + 1]! || row[k]!);
    else row.push(previous[k]! && (word === '*' || word === keyWord));
  }
  return row;
}
