import { useEffect, useEffectEvent, useRef, useState, type KeyboardEvent } from 'react';
import { quoted } from '../../../scenario/problem';
import { showToast } from '../../store/toasts';

/** A sentence saying why a change was not made, or undefined when it was. */
export type Complaint = string | undefined;

export interface DraftSource {
  /** Tells this text box from all others, so that text it refused is there again when it comes back. */
  readonly id: string;
  readonly label: string;
  readonly saved: string;
  readonly commit: (text: string) => Complaint;
  /** Commit after every key, not only on Enter and on leaving. */
  readonly live?: boolean;
}

interface Draft {
  readonly text: string;
  readonly error?: string;
}

interface DraftBox {
  readonly error?: string;
  readonly discard: () => void;
  readonly input: {
    readonly value: string;
    /** Nothing is half-typed, so the undo key belongs to the document. */
    readonly 'data-settled'?: true;
    readonly onChange: (text: string) => void;
    readonly onBlur: () => void;
    readonly onKeyDown: (event: KeyboardEvent) => void;
  };
}

const refusedDrafts = new Map<string, Draft>();

/** Holds what is being typed until Enter, blur or the box's removal commits it. Escape gives it up. */
export function useDraft({ id, label, saved, commit, live }: DraftSource): DraftBox {
  const [draft, setDraft] = useState(() => refusedDrafts.get(id));
  // A commit can remove the box before it renders again, so state alone would commit twice.
  const typed = useRef<Draft>(undefined);

  function keep(next: Draft | undefined): void {
    refusedDrafts.delete(id);
    typed.current = next;
    setDraft(next);
  }

  function finish(): void {
    if (!draft) return;
    keep(undefined);
    const error = draft.text === saved ? undefined : commit(draft.text);
    if (error) keep({ text: draft.text, error });
  }

  const leave = useEffectEvent(() => {
    const last = typed.current;
    const error = last && last.text !== saved && (last.error ?? commit(last.text));
    if (!error) return;
    refusedDrafts.set(id, { text: last.text, error });
    showToast(`${label} was not changed to ${quoted(last.text)}. ${error}`);
  });
  useEffect(() => () => leave(), []);

  function onChange(text: string): void {
    keep({ text });
    if (live) commit(text);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!draft || event.nativeEvent.isComposing) return;
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement) finish();
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    keep(undefined);
  }

  const settled = !draft && !live;
  const input = {
    value: draft?.text ?? saved,
    'data-settled': settled || undefined,
    onChange,
    onBlur: finish,
    onKeyDown,
  };
  return { input, error: draft?.error, discard: () => keep(undefined) };
}
