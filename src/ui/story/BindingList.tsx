import type { ReactElement } from 'react';
import type { BindingExplanation } from '../../analysis/routing/explanation';
import { BindingReason, Destination, Verdict } from './BindingParts';
import { HeaderTable } from './HeaderTable';
import { keyText } from './keyText';
import { TopicGrid } from './TopicGrid';
import './bindings.css';

/** The bindings of one exchange, each set against the message. */
export function BindingList({ bindings }: { readonly bindings: readonly BindingExplanation[] }): ReactElement {
  const topicKeys = new Set(bindings.flatMap(({ comparison }) => (comparison?.kind === 'topic' ? comparison.key : [])));
  if (topicKeys.size > 0) {
    return (
      <>
        {Array.from(topicKeys, (key) => (
          <TopicGrid key={key} routingKey={key} bindings={bindings} />
        ))}
      </>
    );
  }
  return (
    <ul className="binding-list">
      {bindings.map((explanation, index) => (
        <BindingItem key={index} explanation={explanation} />
      ))}
    </ul>
  );
}

function BindingItem({ explanation }: { readonly explanation: BindingExplanation }): ReactElement {
  const { binding, matched, comparison } = explanation;
  return (
    <li>
      <div className="binding-line">
        <Verdict matched={matched} />
        {comparison && (
          <code className={`binding-cell ${matched ? 'hit' : ''}`}>
            {comparison.kind === 'headers' ? `x-match: ${comparison.mode}` : keyText(binding.routingKey)}
          </code>
        )}
        <Destination binding={binding} />
      </div>
      {comparison?.kind === 'headers' && comparison.rows.length > 0 && <HeaderTable rows={comparison.rows} />}
      {comparison?.kind === 'direct' && !matched && (
        <dl className="key-difference" aria-hidden>
          <KeyLine label="message" {...comparison.difference} middle={comparison.difference.inKey} />
          <KeyLine label="binding" {...comparison.difference} middle={comparison.difference.inBinding} />
        </dl>
      )}
      <BindingReason explanation={explanation} />
    </li>
  );
}

function KeyLine({ label, start, middle, end }: Record<'label' | 'start' | 'middle' | 'end', string>): ReactElement {
  return (
    <>
      <dt>{label}</dt>
      <dd className="mono">
        {start}
        <mark>{middle.replace(/\s/g, '␣')}</mark>
        {end}
      </dd>
    </>
  );
}
