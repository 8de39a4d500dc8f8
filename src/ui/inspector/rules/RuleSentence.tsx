import { Fragment, type ReactElement } from 'react';
import { printValue } from '../../../scenario/json/printJson';
import type { Condition, Rule } from '../../../scenario/schema/consumer';
import { MILLISECONDS, PERCENTAGE } from '../controls/notations';
import { EXCEPTION_WORDS, OUTCOME_WORDS, conditionsOf, leadIn } from './ruleWords';

function valueText(when: Condition, key: keyof Condition): string {
  if (key === 'headers') return Array.from(when.headers, ([name, value]) => `${name}=${printValue(value)}`).join(', ');
  return key === 'probability' ? PERCENTAGE.print(when.probability!) : String(when[key]) || '""';
}

function Value({ after, children }: { readonly after: string; readonly children?: string }): ReactElement | null {
  if (children === undefined) return null;
  return (
    <>
      {after} <code>{children || '""'}</code>
    </>
  );
}

export function RuleSentence({ rule }: { readonly rule: Rule }): ReactElement {
  const conditions = conditionsOf(rule.when);
  return (
    <>
      {conditions.map((key, index) => (
        <Fragment key={key}>
          {index > 0 && ' '}
          <Value after={leadIn(key, index)}>{valueText(rule.when, key)}</Value>
        </Fragment>
      ))}
      {conditions.length === 0 ? 'For any message, ' : ', '}
      <strong>{OUTCOME_WORDS[rule.do]}</strong>
      {rule.do === 'throw' && ` ${EXCEPTION_WORDS[rule.exception]}`}
      {rule.do === 'republish' && (
        <>
          {rule.exchange === '' ? ' to the default exchange' : <Value after=" to">{rule.exchange}</Value>}
          <Value after=" with the key">{rule.routing_key}</Value>
          <Value after=", to expire in">{rule.expiration && MILLISECONDS.print(rule.expiration)}</Value>
        </>
      )}
      .
    </>
  );
}
