import { useEffect, useState } from 'react';
import { encodeLink } from '../../formats/link/encodeLink';
import { useLesson } from '../lessons/lessonStore';
import { useDocument } from '../store/document';

/** A link to what is open, once it has been made. During a lesson that is the whole lesson, without the learner's work. */
export function useShareLink(atMs?: number): string | undefined {
  const session = useLesson((state) => state.session);
  const text = useDocument(({ goodText }) => session?.source ?? goodText);
  const momentMs = session ? undefined : atMs;
  const [encoded, setEncoded] = useState<string>();
  // The page's query may hold something private.
  const base = location.origin + location.pathname;
  useEffect(() => {
    let isCurrent = true;
    void encodeLink(text, { base, atMs: momentMs }).then((link) => isCurrent && setEncoded(link));
    return () => {
      isCurrent = false;
    };
  }, [text, base, momentMs]);
  return session?.id ? `${base}#lesson=${session.id}` : encoded;
}
