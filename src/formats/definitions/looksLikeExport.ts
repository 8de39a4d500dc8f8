/** A field's name, and how its value begins. Quotes may be of either kind or missing, since the text need not be JSON. */
const field = (names: string, valueStart = ''): string =>
  `(?<![\\w-])(?:${names})["']?\\s{0,99}:\\s{0,99}${valueStart}`;

/** A list whose first entry is cut short or has one of an export's fields, unlike a header that happens to be `users`. */
const ENTRY_START = `\\[\\s{0,99}\\{(?:\\s{0,99}$|[^{}]{0,200}${field('name|user|vhost|component|value|tags|password\\w{0,5}')})`;

const SIGNS = new RegExp(
  [
    field('users|permissions|topic_permissions|parameters|global_parameters|vhosts', ENTRY_START),
    field('password_hash|hashing_algorithm|rabbit_version|rabbitmq_version', `["']`),
    field('configure', `["'](?:\\.\\*|\\^|["']|[^{}]{0,200}${field('write|read')})`),
    field('password', `["'][^{}]{0,200}${field('tags')}`),
    field('name', `["'][^{}:]{0,200}${field('password')}`),
    field('tags', `[^{}]{0,200}${field('password')}`),
    field('component', `["'](?:shovel|federation|operator_policy)`),
    field('(?:src-|dest-)?uri', `(?:\\[\\s{0,99})?["']amqps?:`),
    `["']amqps?://[^\\s/"'@]{1,999}@`,
  ].join('|'),
  'g',
);

/**
 * Whether text holds part of a broker's export, which may carry secrets. It works on fragments and on text that does
 * not parse. Such text must go through the importer, and never straight into the document.
 */
export function looksLikeExport(text: string): boolean {
  return text.search(SIGNS) >= 0;
}

export function exportSigns(text: string): number {
  return text.match(SIGNS)?.length ?? 0;
}
