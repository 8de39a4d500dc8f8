import { BellOff, ChevronRight, X } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import type { FindingGroup } from '../../analysis/findings/finding';
import { splitNodeId } from '../../scenario/graphIds';
import { edit, useDocument } from '../store/document';
import { Badge } from '../widgets/Badge';
import { Button } from '../widgets/Button';
import { EmptyState } from '../widgets/EmptyState';
import { Notice } from '../widgets/Notice';
import { FindingRow } from './FindingRow';
import { PagedList } from './PagedList';
import './review.css';
import { SEVERITY_LOOKS } from './severityLooks';
import { showFindingsOf, useFindings } from './store';

/** With more groups than this, they start closed and read as a summary. */
const OPEN_GROUPS = 3;

function Group({ group, open, stale }: { group: FindingGroup; open: boolean; stale: boolean }): ReactElement {
  const { Icon, tone } = SEVERITY_LOOKS[group.severity];
  const subjects = [...new Set(group.findings.slice(0, 12).map(({ subject }) => subject))];
  return (
    <details className="review-group" open={open}>
      <summary className={`tone-${tone}`}>
        <ChevronRight className="review-chevron" aria-hidden />
        <Icon className="review-severity" role="img" aria-hidden={false} aria-label={group.severity} />
        <strong>{group.title}</strong>
        <Badge tone={tone}>{group.findings.length.toLocaleString('en')}</Badge>
        <span className="review-subjects grow truncate mono muted">{subjects.join(', ')}</span>
        <code className="muted">{group.rule}</code>
      </summary>
      <PagedList items={group.findings} first={3}>
        {(finding, index) => <FindingRow key={index} finding={finding} stale={stale} />}
      </PagedList>
    </details>
  );
}

function Silenced(): ReactElement | null {
  const silence = useDocument((state) => state.scenario.silence);
  const count = useFindings((state) => state.silenced.length);
  if (silence.length === 0) return null;
  return (
    <details className="review-group">
      <summary>
        <ChevronRight className="review-chevron" aria-hidden />
        <BellOff className="review-severity" aria-hidden />
        <strong>Silenced</strong>
        <Badge>{count.toLocaleString('en')}</Badge>
      </summary>
      <PagedList items={silence} first={20}>
        {({ rule, subject }, index) => (
          <li key={index} className="review-row">
            <span className="review-subject mono truncate">{subject ?? 'everywhere'}</span>
            <code className="grow">{rule}</code>
            <Button small onClick={() => edit([{ op: 'remove', path: ['silence', index] }])}>
              Report again
            </Button>
          </li>
        )}
      </PagedList>
    </details>
  );
}

export function FindingsPanel(): ReactElement {
  const { scenario, groups, silenced, failure, node } = useFindings();
  const stale = useDocument((state) => state.scenario !== scenario);
  useEffect(() => () => useFindings.setState({ node: null }), []);
  if (failure) {
    return (
      <Notice tone="bad" role="alert">
        The design could not be reviewed. {failure}
      </Notice>
    );
  }
  if (!scenario) return <EmptyState title="Reviewing the design…" />;

  const shown = groups
    .map((group) => ({ ...group, findings: group.findings.filter((finding) => !node || finding.node === node) }))
    .filter((group) => group.findings.length > 0);
  return (
    <div className="review" aria-busy={stale}>
      {node && (
        <div className="review-bar">
          <span>
            Only for {splitNodeId(node).kind} <code className="review-name">{splitNodeId(node).name}</code>
          </span>
          <Button small icon={X} onClick={() => showFindingsOf(null)}>
            Show all
          </Button>
        </div>
      )}
      {shown.length === 0 && (
        <EmptyState title={silenced.length > 0 ? 'No findings but the silenced ones' : 'No findings'}>
          Every edit is reviewed for lost messages, hidden policies and anything that RabbitMQ would refuse.
        </EmptyState>
      )}
      {shown.map((group) => (
        <Group key={group.severity + group.rule} group={group} open={shown.length <= OPEN_GROUPS} stale={stale} />
      ))}
      <Silenced />
    </div>
  );
}
