import { type ReactElement, type ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { useDocument } from '../store/document';
import { Button } from '../widgets/Button';
import { Notice } from '../widgets/Notice';

function Fault({ error, resetErrorBoundary }: FallbackProps): ReactElement {
  return (
    <div className="fault">
      <Notice tone="bad" role="alert">
        <div className="stack">
          <p>This part of Warren failed, but your scenario is intact. {String(error)}</p>
          <div className="row">
            <Button small onClick={resetErrorBoundary}>
              Try again
            </Button>
            <Button small onClick={() => location.reload()}>
              Reload the page
            </Button>
          </div>
        </div>
      </Notice>
    </div>
  );
}

/** Keeps one part's failure from taking the rest of the page with it. */
export function Guarded({ children }: { readonly children: ReactNode }): ReactElement {
  const scenario = useDocument((state) => state.scenario);
  return (
    <ErrorBoundary FallbackComponent={Fault} resetKeys={[scenario]}>
      {children}
    </ErrorBoundary>
  );
}
