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

/** Reading a style makes the browser work out every pending one first, in the middle of an edit. */
const byTheme = new Map<string | undefined, Colours>();

/** A 2D context cannot use CSS variables, so it is given their present values. */
export function readColours(): Colours {
  const page = document.documentElement;
  return byTheme.getOrInsertComputed(page.dataset.theme, () => coloursOf(getComputedStyle(page)));
}

function coloursOf(style: CSSStyleDeclaration): Colours {
  return Object.fromEntries(TOKENS.map((token) => [token, style.getPropertyValue(`--${token}`)])) as Colours;
}
