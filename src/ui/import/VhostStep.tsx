import type { ReactElement } from 'react';
import { describeSize } from '../../formats/definitions/describeSize';
import type { VhostSummary } from '../../formats/definitions/vhosts';

interface VhostStepProps {
  readonly vhosts: readonly VhostSummary[];
  readonly choose: (vhost: string) => void;
}

export function VhostStep({ vhosts, choose }: VhostStepProps): ReactElement {
  return (
    <>
      <p className="muted">Each vhost routes on its own, so Warren shows one at a time.</p>
      <ul className="import-vhosts" aria-label="Vhosts">
        {vhosts.map((vhost, index) => (
          <li key={vhost.name}>
            <button type="button" className="row" autoFocus={index === 0} onClick={() => choose(vhost.name)}>
              <span className="mono grow truncate">{vhost.name}</span>
              <span className="muted">{describeSize(vhost)}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
