import { Plus, X } from 'lucide-react';
import { useId, useState, type ReactElement } from 'react';
import { Button, IconButton } from '../../widgets/Button';
import { Checkbox } from '../../widgets/Checkbox';
import { Popover } from '../../widgets/Popover';
import { TextInput } from '../../widgets/TextInput';
import { DIFFERENT, type SettingProps } from './Setting';
import './controls.css';

interface NamesSettingProps extends SettingProps<readonly string[]> {
  /** "queue" or "exchange". */
  readonly noun: string;
  readonly candidates: readonly string[];
}

const MAX_OPTIONS = 50;

/** Which queues a consumer reads, or where a producer sends. */
export function NamesSetting({ label, setting, noun, candidates }: NamesSettingProps): ReactElement {
  const labelId = useId();
  const names = setting.value ?? [];

  function toggle(name: string): void {
    const next = names.includes(name) ? names.filter((other) => other !== name) : [...names, name];
    setting.write(next.length > 0 ? next : undefined);
  }

  return (
    <div className="field" role="group" aria-labelledby={labelId}>
      <span id={labelId} className="group-label">
        {label}
      </span>
      {!setting.mixed && (
        <div className="name-list">
          {[...new Set(names)].map((name) => (
            <span key={name} className="name-chip">
              <span className="mono truncate">{name || '(default)'}</span>
              <IconButton small icon={X} label={`Remove ${noun} ${name}`} onClick={() => toggle(name)} />
            </span>
          ))}
          <Popover
            label={label}
            widthPx={270}
            trigger={
              <Button small icon={Plus} aria-label={`Choose ${noun}s`}>
                Choose
              </Button>
            }
          >
            <NameOptions noun={noun} candidates={candidates} chosen={names} onToggle={toggle} />
          </Popover>
        </div>
      )}
      <p className="field-help">{setting.mixed ? DIFFERENT : setting.help}</p>
    </div>
  );
}

interface NameOptionsProps extends Pick<NamesSettingProps, 'noun' | 'candidates'> {
  readonly chosen: readonly string[];
  readonly onToggle: (name: string) => void;
}

function NameOptions({ noun, candidates, chosen, onToggle }: NameOptionsProps): ReactElement {
  const [filter, setFilter] = useState('');
  const matching = candidates.filter((name) => name.toLowerCase().includes(filter.toLowerCase()));
  return (
    <>
      <TextInput mono aria-label={`Filter ${noun}s`} placeholder="Filter" value={filter} onChange={setFilter} />
      <div className="name-options stack">
        {matching.slice(0, MAX_OPTIONS).map((name) => (
          <Checkbox
            key={name}
            label={<code>{name}</code>}
            checked={chosen.includes(name)}
            onChange={() => onToggle(name)}
          />
        ))}
        {matching.length === 0 && <p className="field-help">There is no such {noun} yet.</p>}
        {matching.length > MAX_OPTIONS && (
          <p className="field-help">{matching.length - MAX_OPTIONS} more. Type to narrow the list.</p>
        )}
      </div>
    </>
  );
}
