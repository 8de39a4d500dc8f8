import type { ByteSet } from './byteSet';

export type Anchor = 'start' | 'end' | 'endOrFinalNewline' | 'lineStart' | 'lineEnd' | 'wordEdge' | 'notWordEdge';

/** What a group does with a match of its body: goes on from its end, checks that there is one, or that there is none. */
export type Enclosure = 'atomic' | 'required' | 'forbidden';

/** A parsed pattern. Only whether a name matches is ever asked, so nothing is captured. */
export type Term =
  | { readonly kind: 'byte'; readonly set: ByteSet }
  | { readonly kind: 'anchor'; readonly anchor: Anchor }
  | { readonly kind: 'back'; readonly bytes: number }
  | { readonly kind: 'sequence' | 'choice'; readonly terms: readonly Term[] }
  | { readonly kind: 'enclosed'; readonly enclosure: Enclosure; readonly body: Term }
  | Repeat;

export interface Repeat {
  readonly kind: 'repeat';
  readonly body: Term;
  readonly min: number;
  readonly max: number;
  readonly greedy: boolean;
}

/** How many bytes every match of a term takes, or NaN if that varies. */
export function fixedLength(term: Term): number {
  switch (term.kind) {
    case 'byte':
      return 1;
    case 'anchor':
    case 'back':
      return 0;
    case 'sequence':
      return term.terms.reduce((sum, part) => sum + fixedLength(part), 0);
    case 'choice':
      return term.terms.map(fixedLength).reduce((length, other) => (length === other ? length : NaN));
    case 'enclosed':
      return term.enclosure === 'atomic' ? fixedLength(term.body) : 0;
    case 'repeat':
      return term.min === term.max ? term.min * fixedLength(term.body) : NaN;
  }
}
