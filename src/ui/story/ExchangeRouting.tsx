import type { ReactElement } from 'react';
import type { ExchangeExplanation } from '../../analysis/routing/explanation';
import { Button } from '../widgets/Button';
import { BindingList } from './BindingList';
import { ProseText } from './ProseText';

/** How many bindings of an exchange are listed at first, and by what factor "Show more" multiplies that. */
export const FIRST_BINDINGS = 8;
export const MORE_BINDINGS = 5;

interface ExchangeRoutingProps {
  readonly exchange: ExchangeExplanation;
  readonly onMore?: () => void;
}

export function ExchangeRouting({ exchange, onMore }: ExchangeRoutingProps): ReactElement {
  const { bindings, bindingCount, hitCount, remark } = exchange;
  return (
    <>
      {bindings.length > 0 && <BindingList bindings={bindings} />}
      {bindings.length < bindingCount && (
        <div className="row">
          <span className="grow muted">
            {hitCount.toLocaleString('en')} of {bindingCount.toLocaleString('en')} bindings match. The nearest come
            first.
          </span>
          <Button small onClick={onMore}>
            Show more
          </Button>
        </div>
      )}
      {remark.length > 0 && (
        <p className="muted">
          <ProseText text={remark} />
        </p>
      )}
    </>
  );
}
