export type TemplatePart =
  | { readonly kind: 'text'; readonly text: string }
  /** `{paid|failed}`: one of the options, at random. */
  | { readonly kind: 'choice'; readonly options: readonly string[] }
  /** `{1..9}`: a whole number at random, both ends included. */
  | { readonly kind: 'range'; readonly min: number; readonly max: number }
  /** `{n}`: how many messages the producer has sent, this one included. */
  | { readonly kind: 'counter' };

// Quotes are left out of choices, so that a JSON body such as {"a":"x|y"} stays text.
const PLACEHOLDER = /(\\?)\{([^{}"]*)\}/g;
const RANGE = /^(-?\d{1,15})\.\.(-?\d{1,15})$/;

/** Never fails: braces that hold no placeholder are text, and so is a placeholder after a backslash. */
export function parseTemplate(template: string): TemplatePart[] {
  const parts: TemplatePart[] = [];
  let text = '';
  let position = 0;
  for (const match of template.matchAll(PLACEHOLDER)) {
    const [whole, escape, inside = ''] = match;
    const part = placeholder(inside);
    if (!part) continue;
    text += template.slice(position, match.index);
    position = match.index + whole.length;
    if (escape) {
      text += whole.slice(1);
      continue;
    }
    if (text) parts.push({ kind: 'text', text });
    parts.push(part);
    text = '';
  }
  text += template.slice(position);
  return text ? [...parts, { kind: 'text', text }] : parts;
}

/** The template that always gives exactly this text. */
export function escapeTemplate(text: string): string {
  return text.replace(PLACEHOLDER, (whole, escape: string, inside: string) =>
    placeholder(inside) ? `${escape}\\{${inside}}` : whole,
  );
}

/** One text that the template can give: the first of every choice. */
export function templateExample(template: string): string {
  return parseTemplate(template).map(firstValue).join('');
}

/** The text of the most bytes that the template can give, at the first message. */
export function longestExample(template: string): string {
  const bytes = (text: string): number => new TextEncoder().encode(text).length;
  const longest = (options: readonly string[]): string => options.reduce((a, b) => (bytes(b) > bytes(a) ? b : a));
  return parseTemplate(template)
    .map((part) => {
      if (part.kind === 'choice') return longest(part.options);
      return part.kind === 'range' ? longest([String(part.min), String(part.max)]) : firstValue(part);
    })
    .join('');
}

function firstValue(part: TemplatePart): string {
  switch (part.kind) {
    case 'text':
      return part.text;
    case 'choice':
      return part.options[0] ?? '';
    case 'range':
      return String(part.min);
    case 'counter':
      return '1';
  }
}

function placeholder(inside: string): TemplatePart | null {
  if (inside === 'n') return { kind: 'counter' };
  if (inside.includes('|')) return { kind: 'choice', options: inside.split('|') };
  const range = RANGE.exec(inside);
  if (!range) return null;
  const ends = [Number(range[1]), Number(range[2])];
  return { kind: 'range', min: Math.min(...ends), max: Math.max(...ends) };
}
