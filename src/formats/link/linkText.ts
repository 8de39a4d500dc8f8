/** Chat and mail programs percent-encode, escape for HTML or Markdown, wrap lines and add invisible breaks. */
function unmangle(link: string): string {
  return link
    .replace(/%(?:25)*([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/\r?\n(?:> ?)*|[\u00AD\u200B-\u200D\u2060]|\\(?=[_&#=-])/g, '')
    .replaceAll('&amp;', '&');
}

const START = /(?:^|#)(?=(?:v\d+|lesson)=)/;

/** A link's `name=value` parts, whatever page it points to; null for text that is not a Warren link. */
export function linkParameters(link: string): Map<string, string> | null {
  const text = unmangle(link.trim());
  const start = START.exec(text);
  if (!start) return null;
  // Whatever follows the characters that a link can hold is the sentence around it.
  const fragment = /^[\w&=+/-]*/.exec(text.slice(start.index + start[0].length))?.[0] ?? '';
  return new Map(fragment.split('&').map((part) => [part.split('=')[0] ?? '', part.split('=')[1] ?? '']));
}

/** False for a document, even one that mentions a link. */
export function isLink(text: string): boolean {
  return !/^\s*(?:\{|\/[/*]|\[\s*[{"\]])/.test(text) && linkParameters(text) !== null;
}
