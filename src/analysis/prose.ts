import { nodeId, splitNodeId, type NodeId } from '../scenario/graphIds';
import { quoted } from '../scenario/problem';

/** Users' names and keys stay apart from the words around them, so that they are never read as markup. */
export type Span =
  | string
  | { readonly code: string }
  | { readonly node: NodeId }
  | { readonly policy: string; readonly operator?: true }
  | { readonly message: number };

export type Prose = readonly Span[];

export function prose(words: TemplateStringsArray, ...parts: (Span | Prose | number)[]): Prose {
  return words
    .flatMap((text, index) => {
      const part = parts[index] ?? '';
      return [text, typeof part === 'number' ? String(part) : part].flat();
    })
    .filter((span) => span !== '');
}

export function code(text: string): Span {
  return { code: text === '' ? '""' : text };
}

export function queueName(name: string): Span {
  return { node: nodeId('queue', name) };
}

export function exchangeName(name: string): Span {
  return name === '' ? 'the default exchange' : { node: nodeId('exchange', name) };
}

export function sentences(...all: (Prose | null | false)[]): Prose {
  return all
    .filter((one): one is Prose => Boolean(one && one.length > 0))
    .flatMap((one, index) => (index === 0 ? capitalised(one) : [' ', ...capitalised(one)]));
}

function capitalised(text: Prose): Prose {
  const [first, ...rest] = text;
  return typeof first === 'string' ? [first.charAt(0).toUpperCase() + first.slice(1), ...rest] : text;
}

/** "a, b and c", ending in "and 7 more" past `limit` items. */
export function listOf(items: readonly (Span | Prose)[], limit = 4): Prose {
  const shown = items.length > limit ? [...items.slice(0, limit - 1), `${items.length - limit + 1} more`] : items;
  return shown.flatMap(
    (item, index) => prose`${index === 0 ? '' : index === shown.length - 1 ? ' and ' : ', '}${item}`,
  );
}

export function plainText(text: Prose): string {
  return text.map(spanText).join('');
}

function spanText(span: Span): string {
  if (typeof span === 'string') return span;
  if ('code' in span) return `\`${span.code}\``;
  if ('node' in span) return splitNodeId(span.node).name;
  return 'policy' in span ? span.policy : `message ${span.message}`;
}

/** For plain sentences, which have no spans. */
export function exchangeLabel(name: string): string {
  return name === '' ? 'the default exchange' : quoted(name);
}
