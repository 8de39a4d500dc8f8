import type { MarkedToken, Token } from 'marked';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { LessonAnchor } from './LessonAnchor';
import { readMarkdown } from './readMarkdown';

const WEB_ADDRESS = /^https?:\/\//i;
const LESSON_ADDRESS = /^#lesson=[\w-]+$/;
/** Code of this many characters fits the narrowest pane, and so need not break at its hyphens. */
const SHORT_CODE = 24;

function renderLink(href: string, label: ReactNode): ReactNode {
  if (LESSON_ADDRESS.test(href)) return <LessonAnchor href={href}>{label}</LessonAnchor>;
  if (!WEB_ADDRESS.test(href)) return label;
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {label}
    </a>
  );
}

/** Anything not named here, HTML and images included, is shown as the text that was written. */
function render(token: MarkedToken): ReactNode {
  switch (token.type) {
    case 'paragraph':
      return <p>{renderAll(token.tokens)}</p>;
    case 'heading':
      return <h4>{renderAll(token.tokens)}</h4>;
    case 'blockquote':
      return <blockquote>{renderAll(token.tokens)}</blockquote>;
    case 'list': {
      const items = token.items.map((item, index) => <li key={index}>{renderAll(item.tokens)}</li>);
      return token.ordered ? <ol start={token.start || 1}>{items}</ol> : <ul>{items}</ul>;
    }
    case 'code':
      return <pre>{token.text}</pre>;
    case 'codespan':
      return <code className={token.text.length <= SHORT_CODE ? 'is-short' : undefined}>{token.text}</code>;
    case 'strong':
      return <strong>{renderAll(token.tokens)}</strong>;
    case 'em':
      return <em>{renderAll(token.tokens)}</em>;
    case 'link':
      return renderLink(token.href, renderAll(token.tokens));
    case 'text':
      return token.tokens ? renderAll(token.tokens) : token.text;
    case 'escape':
      return token.text;
    case 'br':
      return <br />;
    case 'space':
    case 'def':
      return null;
    default:
      return token.raw;
  }
}

function renderAll(tokens: readonly Token[]): ReactNode {
  return tokens.map((token, index) => <Fragment key={index}>{render(token as MarkedToken)}</Fragment>);
}

function renderText(text: string, as: 'lex' | 'inlineTokens'): ReactNode {
  const tokens = readMarkdown(text, as);
  return tokens ? renderAll(tokens) : <span className="is-plain">{text}</span>;
}

export function Markdown({ text }: { readonly text: string }): ReactElement | null {
  return text ? <div className="lesson-text">{renderText(text, 'lex')}</div> : null;
}

export function InlineMarkdown({ text }: { readonly text: string }): ReactElement {
  return <span className="lesson-text">{renderText(text, 'inlineTokens')}</span>;
}
