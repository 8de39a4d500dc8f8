import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { HELP } from '../../../scenario/help/fieldHelp';
import type { Consumer } from '../../../scenario/schema/consumer';
import { setText, useDocument } from '../../store/document';
import { Button, IconButton } from '../../widgets/Button';
import type { Form } from '../Form';
import { RuleSentence } from './RuleSentence';
import { RuleSettings } from './RuleSettings';
import { swapItems } from './swapItems';
import './rules.css';

/** A consumer's rules in order. Each reads as a sentence, and opens into its settings. */
export function RulesEditor({ consumer }: { readonly consumer: Form<Consumer> }): ReactElement {
  const { path, value } = consumer.targets[0]!;
  const { rules } = value;
  const [open, setOpen] = useState<number>();
  const list = useRef<HTMLOListElement>(null);
  const addButton = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (open !== undefined) list.current?.children[open]?.scrollIntoView({ block: 'nearest' });
  }, [open]);

  function add(): void {
    consumer.edit((target) => [
      { op: 'insert', path: [...target.path, 'rules'], value: { do: value.spring ? 'throw' : 'reject' } },
    ]);
    setOpen(rules.length);
  }

  function remove(index: number): void {
    consumer.edit((target) => [{ op: 'remove', path: [...target.path, 'rules', index] }]);
    setOpen(undefined);
    addButton.current?.focus();
  }

  function move(from: number, to: number): void {
    setText(swapItems(useDocument.getState().text, [...path, 'rules'], Math.min(from, to)));
    setOpen(to);
    list.current?.children[to]?.querySelector('button')?.focus();
  }

  return (
    <section className="rules" aria-label="Rules">
      <h3>Rules</h3>
      <p className="field-help">{HELP.consumer.rules}</p>
      <ol ref={list}>
        {rules.map((rule, index) => (
          <li key={index} className="rule">
            <button
              type="button"
              className="rule-sentence"
              aria-expanded={index === open}
              onClick={() => setOpen(index === open ? undefined : index)}
            >
              <span className="rule-number">{index + 1}</span>
              <span>
                <RuleSentence rule={rule} />
              </span>
            </button>
            {index === open && (
              <div className="rule-settings stack">
                <RuleSettings rule={consumer.part('rules').part(index, HELP.rule)} />
                <div className="rule-tools">
                  <IconButton
                    small
                    icon={ArrowUp}
                    label="Move rule up"
                    disabled={index === 0}
                    onClick={() => move(index, index - 1)}
                  />
                  <IconButton
                    small
                    icon={ArrowDown}
                    label="Move rule down"
                    disabled={index === rules.length - 1}
                    onClick={() => move(index, index + 1)}
                  />
                  <IconButton small icon={Trash2} label="Remove rule" onClick={() => remove(index)} />
                </div>
              </div>
            )}
          </li>
        ))}
      </ol>
      <Button ref={addButton} small variant="ghost" icon={Plus} className="add-button" onClick={add}>
        Add rule
      </Button>
    </section>
  );
}
