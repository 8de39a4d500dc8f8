import { ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Diff, RoutingChange } from '../../analysis/diff/diff';
import { countOf } from '../../scenario/countOf';
import { PagedList } from '../findings/PagedList';
import { Sentence } from '../findings/Sentence';
import { Badge } from '../widgets/Badge';
import { EmptyState } from '../widgets/EmptyState';
import { Notice } from '../widgets/Notice';
import { ChangeRow } from './ChangeRow';

function Section({ title, count, children }: { title: ReactNode; count: string; children: ReactNode }): ReactElement {
  return (
    <details className="review-group" open>
      <summary>
        <ChevronRight className="review-chevron" aria-hidden />
        <strong>{title}</strong>
        <Badge>{count}</Badge>
      </summary>
      {children}
    </details>
  );
}

function Remarks({ title, items }: { title: string; items: readonly { message: string }[] }): ReactElement | null {
  if (items.length === 0) return null;
  return (
    <Section title={title} count={String(items.length)}>
      <PagedList items={items} first={5}>
        {({ message }, index) => (
          <li key={index} className="review-row">
            <p>
              <Sentence text={message} />
            </p>
          </li>
        )}
      </PagedList>
    </Section>
  );
}

interface ExchangeReport {
  readonly exchange: string;
  readonly changes: RoutingChange[];
  gap?: string;
}

function byExchange({ changes, gaps }: Diff): ExchangeReport[] {
  const reports = new Map<string, ExchangeReport>();
  const reportOn = (exchange: string): ExchangeReport => reports.getOrInsert(exchange, { exchange, changes: [] });
  for (const change of changes) reportOn(change.exchange).changes.push(change);
  for (const { exchange, message } of gaps) reportOn(exchange).gap = message;
  return [...reports.values()];
}

function ExchangeSection({ exchange, changes, gap }: ExchangeReport): ReactElement {
  const title =
    exchange === '' ? (
      'Sent to the default exchange'
    ) : (
      <>
        Sent to <code>{exchange}</code>
      </>
    );
  const count = `${changes.length}${gap ? ' or more' : ''} ${changes.length === 1 && !gap ? 'class' : 'classes'} of message`;
  return (
    <Section title={title} count={count}>
      {gap && (
        <Notice tone="warn">
          <Sentence text={gap} />
        </Notice>
      )}
      {changes.length > 0 && (
        <div className="review-row diff-row diff-headings" aria-hidden>
          <span>For example</span>
          <span>Reached in the baseline</span>
          <span>Reaches now</span>
        </div>
      )}
      <PagedList items={changes} first={8}>
        {(change, index) => <ChangeRow key={index} change={change} />}
      </PagedList>
    </Section>
  );
}

const SAME_ROUTING = 'Every possible message reaches the same queues as in the baseline.';

export function DiffReport({ diff }: { readonly diff: Diff }): ReactElement {
  const [before, now] = diff.refused;
  return (
    <>
      {now > before && (
        <Notice tone="warn">
          RabbitMQ refuses {countOf(now, 'declaration')} of this design, and the comparison goes without what it
          refuses. Findings has the reasons.
        </Notice>
      )}
      <Differences diff={diff} />
    </>
  );
}

function Differences({ diff }: { readonly diff: Diff }): ReactElement {
  const reports = byExchange(diff);
  if (reports.length + diff.deadLetters.length + diff.redeclares.length === 0) {
    return <EmptyState title="No change in routing">{SAME_ROUTING}</EmptyState>;
  }
  return (
    <>
      {reports.length === 0 && <Notice tone="good">{SAME_ROUTING}</Notice>}
      <PagedList items={reports} first={20}>
        {(report) => (
          <li key={report.exchange}>
            <ExchangeSection {...report} />
          </li>
        )}
      </PagedList>
      <Remarks title="Dead letters go elsewhere" items={diff.deadLetters} />
      <Remarks title="Must be deleted and declared again" items={diff.redeclares} />
    </>
  );
}
