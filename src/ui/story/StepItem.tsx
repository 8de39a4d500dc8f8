import { History } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Step } from '../../analysis/story/story';
import { clockText } from '../clock/clockText';
import { pauseAt } from '../store/run';
import { DeadLetterDetails } from './DeadLetterDetails';
import { ExchangeRouting } from './ExchangeRouting';
import { ProseText } from './ProseText';
import './steps.css';

interface StepItemProps {
  readonly step: Step;
  /** `foreseen`: it has yet to happen. `previewed`: it has no moment, as nothing has been sent. */
  readonly tense?: 'past' | 'foreseen' | 'previewed';
  readonly onMoreBindings?: () => void;
  readonly children?: ReactNode;
}

export function StepItem({ step, tense = 'past', onMoreBindings, children }: StepItemProps): ReactElement {
  const { timeMs, tone, title, text, routing, chain, deadLetter, history } = step;
  return (
    <li className={`step tone-${tone} ${tense}`}>
      <div className="step-heading">
        <h3 className="grow">
          <ProseText text={title} />
        </h3>
        {tense !== 'previewed' && (
          <button type="button" className="step-time mono" title="Go to this moment" onClick={() => pauseAt(timeMs)}>
            <span className="visually-hidden">Go to </span>
            {clockText(timeMs)}
          </button>
        )}
      </div>
      {chain && (
        <ol className="step-chain" aria-label="From the exception to the broker">
          {chain.map((link, index) => (
            <li key={index}>
              <ProseText text={link} />
            </li>
          ))}
        </ol>
      )}
      {text.length > 0 && (
        <p className="muted">
          <ProseText text={text} />
        </p>
      )}
      {routing && <ExchangeRouting exchange={routing} onMore={onMoreBindings} />}
      {deadLetter && <DeadLetterDetails deadLetter={deadLetter} />}
      {history && (
        <p className="step-history muted">
          <History aria-hidden />
          <ProseText text={history} />
        </p>
      )}
      {children}
    </li>
  );
}
