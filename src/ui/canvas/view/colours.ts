const TOKENS = [
  'surface',
  'ink',
  'muted',
  'edge',
  'accent',
  'good',
  'bad',
  'bad-soft',
  'warn',
  'warn-soft',
  'producer',
  'exchange',
  'queue',
  'consumer',
  'note',
  'font',
] as const;

export type Colours = Record<(typeof TOKENS)[number], string>;

/** A 2D context cannot use CSS variables, so it is given their present values. */
export function readColours(): Colours {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(TOKENS.map((token) => [token, style.getPropertyValue(`--${token}`)])) as Colours;
}
