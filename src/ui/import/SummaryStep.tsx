import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { describeSize } from '../../formats/definitions/describeSize';
import type { ImportSummary } from '../../formats/definitions/importDefinitions';
import type { Omission } from '../../formats/definitions/omission';
import { countOf } from '../../scenario/countOf';
import { showFindingsOf, useFindings } from '../findings/store';
import { useDocument } from '../store/document';
import { closeDialog } from '../store/view';
import { Button } from '../widgets/Button';
import { Notice } from '../widgets/Notice';
import { addSampleTraffic } from './addSampleTraffic';

const HEADINGS: readonly (readonly [Omission['kind'], string])[] = [
  ['mistake', 'Mistakes in the file'],
  ['private', 'Left out to keep it private'],
  ['unused', 'Left out because it plays no part'],
];

const MAX_LISTED = 50;

export function SummaryStep({ summary }: { readonly summary: ImportSummary }): ReactElement {
  const scenario = useDocument((document) => document.scenario);
  const findings = useFindings((review) => (review.scenario === scenario ? review.count : 0));
  const { exchanges, queues, bindings, policies, operator_policies } = scenario;
  const size = describeSize({
    exchanges: exchanges.length,
    queues: queues.length,
    bindings: bindings.length,
    policies: policies.length + operator_policies.length,
  });
  const closeAnd = (action: () => void) => (): void => {
    closeDialog();
    action();
  };
  return (
    <>
      <Notice tone="good">
        From vhost <code>{summary.vhost}</code>: {size}.
      </Notice>
      {summary.omissions.length === 0 && <p className="muted">Nothing was left out.</p>}
      {HEADINGS.map(([kind, heading]) => (
        <Omissions key={kind} heading={heading} omissions={summary.omissions.filter((each) => each.kind === kind)} />
      ))}
      <div className="import-buttons row">
        {findings > 0 && (
          <Button onClick={closeAnd(() => showFindingsOf(null))}>See {countOf(findings, 'finding')}</Button>
        )}
        {queues.length > 0 && (
          <Button icon={Play} onClick={closeAnd(() => void addSampleTraffic())}>
            Add sample traffic
          </Button>
        )}
        <Button autoFocus variant="primary" onClick={closeDialog}>
          Done
        </Button>
      </div>
    </>
  );
}

function Omissions({ heading, omissions }: { heading: string; omissions: readonly Omission[] }): ReactElement | null {
  if (omissions.length === 0) return null;
  return (
    <section className="import-omissions">
      <h3>{heading}</h3>
      <ul>
        {omissions.slice(0, MAX_LISTED).map(({ message }, index) => (
          <li key={index}>{message}</li>
        ))}
        {omissions.length > MAX_LISTED && <li>And {omissions.length - MAX_LISTED} more.</li>}
      </ul>
    </section>
  );
}
