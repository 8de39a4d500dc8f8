import { useMemo, useState, type ReactElement } from 'react';
import type { Balance } from '../../simulation/ledger/balance';
import { EventList } from '../events/EventList';
import { MessageList } from '../events/MessageList';
import { useRunQuery, type RunQuery } from '../store/useRunQuery';
import { Badge } from '../widgets/Badge';
import { EmptyState } from '../widgets/EmptyState';
import { accountsOf, sumOf, type Figure } from './figures';
import './ledger.css';
import { StormNotices } from './StormNotices';

const askForLedger: RunQuery<Balance> = (api) => api.history.ledger();

function MessagesBehind({ figure: { label, help, source } }: { readonly figure: Figure }): ReactElement {
  const filter = useMemo(() => (typeof source === 'string' ? {} : { entry: source }), [source]);
  return (
    <>
      <p className="ledger-heading truncate" title={help}>
        <strong>{label}</strong> <span className="muted">{help}</span>
      </p>
      {typeof source === 'string' ? (
        <MessageList queue={null} place={source} />
      ) : (
        <EventList label={label} filter={filter} whenEmpty="None so far." />
      )}
    </>
  );
}

export function LedgerPanel(): ReactElement | null {
  const balance = useRunQuery(askForLedger);
  const [chosen, setChosen] = useState<Figure | null>(null);
  if (!balance) return null;
  const difference = balance.copies - sumOf(balance);

  return (
    <div className="ledger">
      {accountsOf(balance).map(({ title, figures }, place) => (
        <div key={title} className="ledger-account" role="group" aria-label={title}>
          {figures.map((figure) => (
            <button
              key={figure.label}
              type="button"
              className={`list-row ledger-figure ${figure.style ?? ''} ${figure.tone === 'bad' && figure.count > 0 ? 'bad' : ''}`}
              aria-current={figure.label === chosen?.label}
              title={figure.help ?? figure.label}
              onClick={() => setChosen(figure)}
            >
              <span className="truncate">{figure.label}</span>{' '}
              {place === 0 && figure.style === 'total' && (
                <Badge tone={difference === 0 ? 'good' : 'bad'}>
                  {difference === 0 ? 'balances' : `off by ${difference}`}
                </Badge>
              )}{' '}
              <span className="ledger-count mono">{figure.count.toLocaleString('en')}</span>
            </button>
          ))}
        </div>
      ))}
      <div className="ledger-detail">
        <StormNotices />
        {chosen ? (
          <MessagesBehind key={chosen.label} figure={chosen} />
        ) : (
          <EmptyState title="Every copy is accounted for">Click a figure to list the messages behind it.</EmptyState>
        )}
      </div>
    </div>
  );
}
