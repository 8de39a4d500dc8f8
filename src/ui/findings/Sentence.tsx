import type { ReactElement } from 'react';

const JSON_STRING = /("(?:[^"\\]|\\.)*")/;

/** Sets the quoted names and keys of a sentence in the monospace font. */
export function Sentence({ text }: { readonly text: string }): ReactElement {
  return (
    <>
      {text.split(JSON_STRING).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <code key={index} className="review-name">
            {part === '""' ? part : part.slice(1, -1)}
          </code>
        ),
      )}
    </>
  );
}
