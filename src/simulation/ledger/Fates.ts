import { FlagPages } from './FlagPages';

/** What became of a publish, as far as its producer is concerned. A message processed twice has another fate too. */
export type Fate = 'confirmed-safe' | 'lost-unnoticed' | 'refused' | 'processed-twice';

export const FATES: readonly Fate[] = ['confirmed-safe', 'lost-unnoticed', 'refused', 'processed-twice'];

/** `awaited`: sent with confirms. `told`: the producer learnt of a failure, by a nack, a return or a channel error. */
export const MARKS = { awaited: 1, confirmed: 2, lost: 4, told: 8, twice: 16 } as const;

function hasFate(marks: number, fate: Fate): boolean {
  const has = (mark: keyof typeof MARKS): boolean => (marks & MARKS[mark]) !== 0;
  // A producer that waits for a confirm and gets none knows that the message may be gone.
  const knows = has('told') || (has('lost') && has('awaited') && !has('confirmed'));
  switch (fate) {
    case 'confirmed-safe':
      return has('confirmed') && !has('lost') && !knows;
    case 'lost-unnoticed':
      return has('lost') && !knows;
    case 'refused':
      return knows;
    case 'processed-twice':
      return has('twice');
  }
}

export class Fates {
  constructor(
    private readonly marks = new FlagPages(),
    /** How many messages bear each combination of marks. */
    private readonly counts = new Float64Array(2 * MARKS.twice),
  ) {}

  clone(): Fates {
    return new Fates(this.marks.clone(), this.counts.slice());
  }

  mark(message: number, mark: (typeof MARKS)[keyof typeof MARKS]): void {
    const before = this.marks.add(message, mark);
    this.counts[before]!--;
    this.counts[before | mark]!++;
  }

  of(message: number): Fate[] {
    return FATES.filter((fate) => hasFate(this.marks.get(message), fate));
  }

  count(fate: Fate): number {
    return this.counts.reduce((sum, count, marks) => (hasFate(marks, fate) ? sum + count : sum), 0);
  }
}
