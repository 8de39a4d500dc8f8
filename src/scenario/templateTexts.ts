import { escapeTemplate, parseTemplate, type TemplatePart } from './template';

/** Ranges and combined choices are written out only while the result stays readable. */
const MOST_WRITTEN_OUT = 100;

/** Tells whether the template can give a text. */
export function templateMatcher(template: string): (text: string) => boolean {
  const parts = parseTemplate(template);
  return (text) => {
    let positions = [0];
    for (const part of parts) {
      positions = [...new Set(positions.flatMap((start) => endsOf(part, text, start)))];
      if (positions.length === 0) return false;
    }
    return positions.includes(text.length);
  };
}

function endsOf(part: TemplatePart, text: string, start: number): number[] {
  if (part.kind === 'text' || part.kind === 'choice') {
    const options = part.kind === 'text' ? [part.text] : part.options;
    return options.filter((option) => text.startsWith(option, start)).map(({ length }) => start + length);
  }
  const { min, max } = part.kind === 'range' ? part : { min: 1, max: Infinity };
  const digits = /^-?\d{1,15}/.exec(text.slice(start))?.[0] ?? '';
  return Array.from(digits, (_, last) => digits.slice(0, last + 1))
    .filter((written) => /^(0|-?[1-9]\d*)$/.test(written) && Number(written) >= min && Number(written) <= max)
    .map(({ length }) => start + length);
}

/** Every text that the template can give, each as likely as the next; undefined if they are too many to list. */
export function templateTexts(template: string): string[] | undefined {
  let texts = [''];
  for (const part of parseTemplate(template)) {
    const values = valuesOf(part);
    if (!values) return undefined;
    if (texts.length > 1 && values.length > 1 && texts.length * values.length > MOST_WRITTEN_OUT) return undefined;
    texts = texts.flatMap((text) => values.map((value) => text + value));
  }
  return texts;
}

function valuesOf(part: TemplatePart): readonly string[] | undefined {
  if (part.kind === 'text') return [part.text];
  if (part.kind === 'choice') return part.options;
  if (part.kind === 'counter' || part.max - part.min >= MOST_WRITTEN_OUT) return undefined;
  return Array.from({ length: part.max - part.min + 1 }, (_, step) => String(part.min + step));
}

/** The template with each of its texts replaced by one or by none; undefined where no template can say that. */
export function changeTemplate(template: string, change: (text: string) => string | []): string | undefined {
  const texts = templateTexts(template)?.flatMap(change);
  if (!texts?.length) return undefined;
  if (new Set(texts).size === 1) return escapeTemplate(texts[0]!);
  const parts = parseTemplate(template);
  const [head = '', tail = ''] = [parts[0], parts.at(-1)].map((part) => (part?.kind === 'text' ? part.text : ''));
  const choiceBetween = (before: string, after: string): string => {
    const options = texts.map((text) => text.slice(before.length, text.length - after.length));
    return `${escapeTemplate(before)}{${options.join('|')}}${escapeTemplate(after)}`;
  };
  // Reading it back rules out ends that are no longer shared, and characters that a choice cannot hold.
  return [choiceBetween(head, tail), choiceBetween('', '')].find(
    (candidate) => JSON.stringify(templateTexts(candidate)) === JSON.stringify(texts),
  );
}
