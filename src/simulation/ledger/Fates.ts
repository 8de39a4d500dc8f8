import { FlagPages } from './FlagPages';

/** What became of a publish, as far as its producer is concerned. A message processed twice has another fate too. */
export type Fate = 'confirmed-safe' | 'lost-unnoticed' | 'refused' | 'processed-twice';

export const FATES: readonly Fate[] = ['confirmed-safe', 'lost-unnoticed', 'refused', 'processed-twice'];

/** `told`: the producer learnt of a failure, by a nack, a return or a channel error. */
const MARKS = { confirmed: 1, lost: 2, told: 4, twice: 8 } as const;

function hasFate(marks: number, fate: Fate): boolean {
  switch (fate) {
    case 'confirmed-safe':
      return (marks & ~MARKS.twice) === MARKS.confirmed;
    case 'lost-unnoticed':
      return (marks & (MARKS.lost | MARKS.told)) === MARKS.lost;
    case 'refused':
      return (marks & MARKS.told) !== 0;
    case 'processed-twice':
      return (marks & MARKS.twice) !== 0;
  }
}

export class Fates {
  constructor(
    private readonly marks = new FlagPages(),
    /** How many messages bear each combination of marks. */
    private readonly counts = new Float64Array(16),
  ) {}

  clone(): Fates {
    return new Fates(this.marks.clone(), this.counts.slice());
  }

  mark(message: number, mark: keyof typeof MARKS): void {
    const before = this.marks.add(message, MARKS[mark]);
    this.counts[before]!--;
    this.counts[before | MARKS[mark]]!++;
  }

  of(message: number): Fate[] {
    return FATES.filter((fate) => hasFate(this.marks.get(message), fate));
  }

  count(fate: Fate): number {
    return this.counts.reduce((sum, count, marks) => (hasFate(marks, fate) ? sum + count : sum), 0);
  }
}
