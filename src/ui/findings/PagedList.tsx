import { useState, type ReactElement } from 'react';
import { Button } from '../widgets/Button';

interface PagedListProps<Item> {
  readonly items: readonly Item[];
  readonly first: number;
  readonly children: (item: Item, index: number) => ReactElement;
}

const PAGE = 50;

/** A list that starts short, so that one repeated mistake does not bury the others. */
export function PagedList<Item>({ items, first, children }: PagedListProps<Item>): ReactElement {
  const [shown, setShown] = useState(first);
  const hidden = items.length - shown;
  return (
    <ul className="review-list">
      {items.slice(0, shown).map(children)}
      {hidden > 0 && (
        <li className="review-more">
          <Button variant="ghost" small onClick={() => setShown(shown + PAGE)}>
            {hidden > PAGE ? `Show ${PAGE} more of ${hidden.toLocaleString('en')}` : `Show ${hidden} more`}
          </Button>
        </li>
      )}
    </ul>
  );
}
