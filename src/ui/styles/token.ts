/** The value that a name of tokens.css has in the present theme, for what is not drawn with CSS. */
export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}
