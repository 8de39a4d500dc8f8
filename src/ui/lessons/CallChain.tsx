import { ArrowDown, CircleCheck, CircleX, Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Call } from '../../scenario/schema/lesson';

const ICONS = { fine: CircleCheck, strained: Hourglass, failing: CircleX };

export function CallChain({ calls }: { readonly calls: readonly Call[] }): ReactElement {
  return (
    <figure className="call-chain">
      <figcaption>With direct calls (an illustration, not simulated)</figcaption>
      <ol>
        {calls.map(({ name, state, note }, index) => {
          const Icon = ICONS[state];
          return (
            <li key={index}>
              {index > 0 && <ArrowDown role="img" aria-label="calls" />}
              <div className={`call row ${state}`}>
                <Icon aria-hidden />
                <code>{name}</code>
                <span className="grow">{note}</span>
              </div>
            </li>
          );
        })}
      </ol>
    </figure>
  );
}
