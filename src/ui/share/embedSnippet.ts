export function embedSnippet(link: string, title: string, height: number): string {
  // The browser does the escaping, so that a title stays text.
  const frame = Object.assign(document.createElement('iframe'), { src: `${link}&embed`, title, width: '100%', height });
  frame.setAttribute('style', 'border: 1px solid #ccc; border-radius: 8px');
  frame.setAttribute('loading', 'lazy');
  return frame.outerHTML;
}
