import { closest } from 'fastest-levenshtein';

/** The known name most like a misspelt one. */
export function nearestName(name: string, known: readonly string[]): string {
  return closest(name.slice(0, 64).toLowerCase(), known);
}
