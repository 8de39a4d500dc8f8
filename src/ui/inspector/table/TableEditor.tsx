import { Plus, X } from 'lucide-react';
import { useId, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { isList, isTable, type FieldTable, type FieldValue } from '../../../scenario/fieldValue';
import { quoted } from '../../../scenario/problem';
import { Button, IconButton } from '../../widgets/Button';
import { TextInput } from '../../widgets/TextInput';
import { useDraft, type Complaint } from '../controls/useDraft';
import { withEntry } from './tableChanges';
import { ValueEditor } from './ValueEditor';
import '../controls/controls.css';
import './table.css';

interface EditorProps<T> {
  /** Tells this editor from all others, so that it can keep text that it refused. */
  readonly id: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
  /** Call `onChange` after every key, not only on Enter and on leaving a box. */
  readonly live?: boolean;
}

interface TableEditorProps extends EditorProps<FieldTable> {
  /** What one entry is called, such as "header" or "argument". */
  readonly noun: string;
  /** Entries that have a control of their own elsewhere. */
  readonly hidden?: ReadonlySet<string>;
}

/** Edits headers or arguments with their AMQP types, since "1", 1 and 1.0 are three different values. */
export function TableEditor({ id, value: table, onChange, live, noun, hidden }: TableEditorProps): ReactElement {
  const [added, setAdded] = useState<string>();
  const addButton = useRef<HTMLButtonElement>(null);
  const shown = [...table].filter(([name]) => !hidden?.has(name));

  function add(): void {
    let name = noun;
    for (let number = 2; table.has(name); number++) name = `${noun}-${number}`;
    setAdded(name);
    onChange(withEntry(table, name, ''));
  }

  function remove(name: string): void {
    setAdded(undefined);
    addButton.current?.focus();
    onChange(withEntry(table, name, undefined));
  }

  function rename(from: string, to: string): Complaint {
    if (to === from) return undefined;
    if (to === '') return `Give the ${noun} a name.`;
    if (table.has(to)) return `There is already one named ${quoted(to)}.`;
    onChange(new Map(Array.from(table, ([name, value]) => [name === from ? to : name, value])));
    return undefined;
  }

  return (
    <div className="table-editor">
      {shown.map(([name, value], index) => (
        // Keyed by place, so that a row keeps its focus through a rename; by size, so that no draft slides to another row.
        <Entry
          key={`${index}/${table.size}`}
          id={`${id}/${name}`}
          name={name}
          value={value}
          live={live}
          onChange={(next) => onChange(withEntry(table, name, next))}
          onRemove={() => remove(name)}
        >
          <NameBox
            id={`${id}/${name}/name`}
            label={`Name of ${noun} ${index + 1}`}
            name={name}
            live={live}
            isNew={name === added}
            onRename={(to) => rename(name, to)}
          />
        </Entry>
      ))}
      <Button ref={addButton} small variant="ghost" icon={Plus} className="add-button" onClick={add}>
        Add {noun}
      </Button>
    </div>
  );
}

function ListEditor(props: EditorProps<readonly FieldValue[]> & { readonly name: string }): ReactElement {
  const { id, name, value: items, onChange, live } = props;
  return (
    <div className="table-editor">
      {items.map((item, index) => (
        <Entry
          key={`${index}/${items.length}`}
          id={`${id}/${index}`}
          name={`item ${index + 1} of ${name}`}
          value={item}
          live={live}
          onChange={(next) => onChange(items.with(index, next))}
          onRemove={() => onChange(items.toSpliced(index, 1))}
        />
      ))}
      <Button small variant="ghost" icon={Plus} className="add-button" onClick={() => onChange([...items, ''])}>
        Add item
      </Button>
    </div>
  );
}

interface EntryProps extends EditorProps<FieldValue> {
  readonly name: string;
  readonly onRemove: () => void;
  /** The box for its name; an item of a list has none. */
  readonly children?: ReactNode;
}

function Entry({ name, value, onRemove, children, ...editor }: EntryProps): ReactElement {
  return (
    <div className={children ? 'table-entry named' : 'table-entry'}>
      {children}
      <ValueEditor name={name} value={value} {...editor} />
      <IconButton small icon={X} className="remove-entry" label={`Remove ${name}`} onClick={onRemove} />
      {isTable(value) && <TableEditor noun="field" value={value} {...editor} />}
      {isList(value) && <ListEditor name={name} value={value} {...editor} />}
    </div>
  );
}

interface NameBoxProps {
  readonly id: string;
  readonly label: string;
  readonly name: string;
  readonly live?: boolean;
  readonly isNew: boolean;
  readonly onRename: (name: string) => Complaint;
}

function NameBox({ name, isNew, onRename, ...source }: NameBoxProps): ReactElement {
  const { input, error } = useDraft({ ...source, saved: name, commit: onRename });
  const errorId = useId();
  return (
    <>
      <TextInput
        mono
        className="entry-name"
        aria-label={source.label}
        aria-invalid={Boolean(error)}
        aria-describedby={error && errorId}
        autoFocus={isNew}
        onFocus={(event) => isNew && event.target.select()}
        {...input}
      />
      {error && (
        <p id={errorId} className="field-help error" role="alert">
          {error}
        </p>
      )}
    </>
  );
}
