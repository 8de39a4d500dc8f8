import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import type { Prose, Span } from '../../analysis/prose';
import { splitNodeId } from '../../scenario/graphIds';
import { showPolicy } from '../policies/chosenPolicy';
import { revealNode, selectMessage } from '../store/selection';
import { visibleSpaces } from './keyText';
import './prose.css';

export function ProseText({ text }: { readonly text: Prose }): ReactElement {
  return (
    <span className="prose">
      {text.map((span, index) => (typeof span === 'string' ? span : <SpanView key={index} span={span} />))}
    </span>
  );
}

function SpanView({ span }: { readonly span: Exclude<Span, string> }): ReactElement {
  if ('code' in span) return <code>{visibleSpaces(span.code)}</code>;
  if ('node' in span) return <Link onClick={() => revealNode(span.node)}>{splitNodeId(span.node).name}</Link>;
  if ('policy' in span) {
    return (
      <Link onClick={() => showPolicy({ name: span.policy, operator: span.operator ?? false })}>{span.policy}</Link>
    );
  }
  return <Link onClick={() => selectMessage(span.message)}>message {span.message}</Link>;
}

function Link({ onClick, children }: { readonly onClick: () => void; readonly children: ReactNode }): ReactElement {
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    event.stopPropagation();
    onClick();
  }
  return (
    // A real button cannot wrap with the sentence around it.
    <span role="button" tabIndex={0} className="prose-link" onClick={onClick} onKeyDown={onKeyDown}>
      {children}
    </span>
  );
}
