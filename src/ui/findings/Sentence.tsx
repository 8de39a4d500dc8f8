import type { ReactElement } from 'react';

/** A JSON string that stands as a word of its own, unlike those inside RabbitMQ's `<<"binaries">>`. */
const JSON_STRING = /((?<=^|[ (])"(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[\da-f]{4})*")/u;

/** Sets the quoted names and keys of a sentence in the monospace font. */
export function Sentence({ text }: { readonly text: string }): ReactElement {
  return (
    <>
      {text.split(JSON_STRING).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <code key={index} className="review-name">
            {part === '""' ? part : (JSON.parse(part) as string)}
          </code>
        ),
      )}
    </>
  );
}
