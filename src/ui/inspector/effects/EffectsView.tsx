import type { ReactElement } from 'react';
import type { PolicyOutcome, Setting, SourcedValue } from '../../../broker/policies/types';
import { QUEUE_ARGUMENTS, POLICY_KEYS, type KnownKey } from '../../../scenario/help/knownKeys';
import type { Effects } from '../../../worker/policyQueries';
import { showPolicy } from '../../policies/chosenPolicy';
import { printKey } from '../forms/KeySetting';
import { OutcomeMark } from './OutcomeMark';
import { whyLost } from './outcomeWords';
import './effects.css';

const KNOWN = new Map<string, KnownKey>(Object.entries({ ...POLICY_KEYS, ...QUEUE_ARGUMENTS }));

export function settingText(key: string, value: SourcedValue['value']): string {
  if (key === 'dead-letter-exchange' && value === '') return 'default exchange';
  return printKey(value, KNOWN.get(key) ?? KNOWN.get(`x-${key}`));
}

function PolicyLink({ name, operator }: { readonly name: string; readonly operator: boolean }): ReactElement {
  return (
    <button type="button" className="policy-link mono" onClick={() => showPolicy({ name, operator })}>
      {name}
    </button>
  );
}

function Source({ source, policy }: SourcedValue): ReactElement {
  if (policy === null) return <>{source === 'argument' ? 'its own argument' : 'the default'}</>;
  return (
    <>
      {source.replace('-', ' ')} <PolicyLink name={policy} operator={source === 'operator-policy'} />
    </>
  );
}

function SettingRow({ setting }: { readonly setting: Setting }): ReactElement {
  const { key, value, source, policy, overridden } = setting;
  return (
    <li>
      <div className="effect-line mono">
        <span>{key}</span>
        <strong>{settingText(key, value)}</strong>
      </div>
      <p className="field-help">
        From <Source value={value} source={source} policy={policy} />.
      </p>
      {overridden.map((loser) => (
        <p key={loser.source} className="field-help">
          Not <s className="mono">{settingText(key, loser.value)}</s> from <Source {...loser} />
          {typeof value === 'number' && typeof loser.value === 'number' && value < loser.value
            ? ': the lower number wins.'
            : '.'}
        </p>
      ))}
    </li>
  );
}

function PolicyRow({ result }: { readonly result: PolicyOutcome }): ReactElement {
  const { name, operator, priority } = result.policy;
  return (
    <li>
      <div className="effect-line">
        <PolicyLink name={name} operator={operator} />
        <OutcomeMark won={result.outcome === 'won'} />
      </div>
      <p className="field-help">
        {operator && 'Operator policy. '}
        {whyLost(result) ?? `Priority ${priority}.`}
      </p>
    </li>
  );
}

/** Each setting in effect with where it came from, and how every policy that matches the name fared. */
export function EffectsView({ effects: { settings, policies } }: { readonly effects: Effects }): ReactElement {
  return (
    <>
      {settings.length > 0 && (
        <ul className="effects" aria-label="Settings in effect">
          {settings.map((setting) => (
            <SettingRow key={setting.key} setting={setting} />
          ))}
        </ul>
      )}
      <h3>Policies that match its name</h3>
      {policies.length === 0 ? (
        <p className="muted">None.</p>
      ) : (
        <ul className="effects" aria-label="Policies that match">
          {policies.map((result, index) => (
            <PolicyRow key={index} result={result} />
          ))}
        </ul>
      )}
    </>
  );
}
