import type { LucideIcon } from 'lucide-react';
import {
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import type { NodeKind } from '../../../scenario/graphIds';
import { KindIcon } from '../../widgets/KindIcon';
import { TextInput } from '../../widgets/TextInput';

export interface Choice {
  readonly kind: NodeKind;
  readonly icon?: LucideIcon;
  readonly title: string;
  readonly isName: boolean;
  readonly detail: string;
  readonly choose: () => void;
}

interface PickerProps {
  readonly label: string;
  readonly style?: CSSProperties;
  readonly choicesFor: (query: string) => readonly Choice[];
  /** `byEscape` is true when the keyboard has nowhere else to go. */
  readonly onClose: (byEscape: boolean) => void;
}

export const PICKER_SIZE = { width: 340, height: 330 };
const MAX_LISTED = 50;

/** A list to choose from by typing, arrows or pointer. */
export function Picker({ label, style, choicesFor, onClose }: PickerProps): ReactElement {
  const [{ query, active }, setState] = useState({ query: '', active: 0 });
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const all = choicesFor(query.trim().toLowerCase());
  const choices = all.slice(0, MAX_LISTED);

  useLayoutEffect(() => input.current!.focus({ preventScroll: true }), []);

  function pick(choice: Choice | undefined): void {
    if (!choice) return;
    onClose(false);
    choice.choose();
  }

  function step(by: number): void {
    const next = (active + by + choices.length) % (choices.length || 1);
    setState({ query, active: next });
    document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Enter') pick(choices[active]);
    else if (event.key === 'Escape') onClose(true);
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') step(event.key === 'ArrowDown' ? 1 : -1);
    else return;
    event.preventDefault();
  }

  return (
    <div
      className="canvas-picker floating"
      style={{ width: PICKER_SIZE.width, maxHeight: PICKER_SIZE.height, ...style }}
    >
      <TextInput
        ref={input}
        role="combobox"
        aria-label={label}
        aria-expanded={choices.length > 0}
        aria-controls={id}
        aria-activedescendant={choices[active] && `${id}-${active}`}
        placeholder={`${label}…`}
        value={query}
        onChange={(text) => setState({ query: text, active: 0 })}
        onKeyDown={onKeyDown}
        onBlur={() => onClose(false)}
      />
      <div
        id={id}
        role="listbox"
        aria-label="Choices"
        hidden={choices.length === 0}
        onMouseDown={(event) => event.preventDefault()}
      >
        {choices.map((choice, index) => (
          <div
            key={index}
            id={`${id}-${index}`}
            className="menu-item"
            role="option"
            aria-selected={index === active}
            data-highlighted={index === active || undefined}
            onPointerMove={() => setState({ query, active: index })}
            onClick={() => pick(choice)}
          >
            <KindIcon kind={choice.kind} icon={choice.icon} />
            <span className="grow">
              <span className={`truncate ${choice.isName ? 'mono' : ''}`}>{choice.title}</span>{' '}
              <small className="truncate muted">{choice.detail}</small>
            </span>
          </div>
        ))}
      </div>
      <p className="muted" role="status">
        {all.length === 0 && 'Nothing matches.'}
        {all.length > choices.length && `${all.length - choices.length} more. Type to narrow the list.`}
      </p>
    </div>
  );
}
