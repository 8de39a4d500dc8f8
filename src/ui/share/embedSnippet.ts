export function embedSnippet(link: string, title: string): string {
  // The browser does the escaping, so that a title stays text.
  const frame = Object.assign(document.createElement('iframe'), { src: link, title, width: '100%', height: '480' });
  frame.setAttribute('style', 'border: 1px solid #ccc; border-radius: 8px');
  frame.setAttribute('loading', 'lazy');
  return frame.outerHTML;
}
