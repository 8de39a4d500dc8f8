import { PatternError } from './PatternError';
import { PatternParser } from './PatternParser';
import { Search } from './Search';
import { Sieve } from './Sieve';
import { MATCHED, StepBuilder, type Step } from './StepBuilder';

const MAX_LENGTH = 16_000;
/** Shared, because allocating its tables would cost more than most searches. */
const search = new Search();

/** A policy's regular expression. Its answers never change, so brokers and their clones can share it. */
export class PolicyPattern {
  private readonly sieve: Sieve;

  constructor(
    private readonly first: Step,
    private readonly rowCount: number,
  ) {
    this.sieve = new Sieve(first);
  }

  /** Whether it matches anywhere in the name. */
  test(name: string): boolean {
    search.load(name);
    const guess = name === '' || name.includes('\n') ? 'maybe' : this.sieve.guess(search);
    return guess === 'maybe' ? search.finds(this.first, this.rowCount) : guess === 'yes';
  }
}

/** Reads a pattern as RabbitMQ does. The native `RegExp` has another dialect, and can take exponential time. */
export function compilePattern(source: string): PolicyPattern | PatternError {
  if (source.length > MAX_LENGTH) {
    return new PatternError('unsupported', `Warren cannot run a pattern of over ${MAX_LENGTH} characters`, 0);
  }
  try {
    const builder = new StepBuilder();
    const first = builder.build(new PatternParser(source).parse(), MATCHED);
    return new PolicyPattern(first, builder.rowCount);
  } catch (error) {
    if (error instanceof PatternError) return error;
    throw error;
  }
}
