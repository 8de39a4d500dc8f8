import { useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { Rect } from '../diagram/rect';
import { cellsOf, NAME_CELL } from '../diagram/text';

interface InlineEditorProps {
  readonly label: string;
  readonly value: string;
  readonly box: Rect;
  readonly multiline?: boolean;
  readonly growsLeft?: boolean;
  /** The new text, or null if the user gave up. `byKey` is false when the focus has already gone elsewhere. */
  readonly onDone: (text: string | null, byKey: boolean) => void;
}

/** A text box laid over what it edits. Enter or leaving keeps the text, and Escape does not. */
export function InlineEditor({
  label,
  value,
  box,
  multiline = false,
  growsLeft,
  onDone,
}: InlineEditorProps): ReactElement {
  const [text, setText] = useState(value);
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const isDone = useRef(false);

  useLayoutEffect(() => {
    field.current!.focus({ preventScroll: true });
    field.current!.select();
  }, []);

  function finish(result: string | null, byKey: boolean): void {
    if (isDone.current) return;
    isDone.current = true;
    onDone(result, byKey);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // While an input method is composing, Enter and Escape are its own.
    if (event.nativeEvent.isComposing) return;
    if (event.key !== 'Escape' && (event.key !== 'Enter' || (multiline && event.shiftKey))) return;
    event.preventDefault();
    finish(event.key === 'Enter' ? text : null, true);
  }

  const Field = multiline ? 'textarea' : 'input';
  const width = multiline ? box.width : Math.max(box.width, Math.min(cellsOf(text), 60) * NAME_CELL + 22);
  return (
    <Field
      ref={field}
      className={`canvas-editor nodrag nopan nokey ${multiline ? 'nowheel' : 'mono'}`}
      style={{ left: growsLeft ? box.x + box.width - width : box.x, top: box.y, width, height: box.height }}
      aria-label={label}
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={multiline}
      value={text}
      onChange={(event) => setText(event.target.value)}
      onKeyDown={onKeyDown}
      onBlur={() => finish(text, false)}
    />
  );
}
