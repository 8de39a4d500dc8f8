import type { AmqpError } from '../../broker/errors';
import type { SourcedValue } from '../../broker/policies/types';
import { printValue } from '../../scenario/json/printJson';
import { quoted, onOneLine } from '../../scenario/problem';
import type { Example } from '../search/messageClasses';
import { listOf, plainText } from '../prose';

export function listed(items: readonly string[], limit = Infinity): string {
  return plainText(listOf(items, limit));
}

/** For example `"a", "b", "c" and 7 more`. */
export function namesOf(names: readonly string[]): string {
  return listed(names.map(quoted), 4);
}

/** For example `key "a.b" and header "type" = 1`. */
export function traitsOf({ key, headers }: Example): string {
  const ofHeaders = Array.from(headers, ([name, value]) => `header ${quoted(name)} = ${printValue(value)}`);
  return listed([key === '' ? 'an empty key' : `key ${quoted(key)}`, ...ofHeaders]);
}

/** Where a setting comes from, in brackets, unless it is the subject's own argument. */
export function originOf({ source, policy }: SourcedValue): string {
  if (policy !== null) return ` (from ${source === 'policy' ? 'policy' : 'operator policy'} ${quoted(policy)})`;
  return source === 'default' ? ' (the default)' : '';
}

export function refusalSentence(what: string, { text }: AmqpError): string {
  return `RabbitMQ refuses ${what}: ${onOneLine(text)}`;
}
