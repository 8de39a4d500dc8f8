import type { ComponentProps, ReactElement } from 'react';
import { useView } from '../store/view';

/** A link to a lesson. From an embed it opens a tab, since following it in place would put the whole app in the frame. */
export function LessonAnchor(props: ComponentProps<'a'>): ReactElement {
  const embedded = useView((view) => view.embedded);
  return <a target={embedded ? '_blank' : undefined} {...props} />;
}
