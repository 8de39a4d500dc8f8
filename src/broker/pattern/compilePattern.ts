import { PatternError } from './PatternError';
import { PatternParser } from './PatternParser';
import { Search } from './Search';
import { MATCHED, StepBuilder, type Step } from './StepBuilder';

const MAX_LENGTH = 16_000;
/** Shared, because allocating its tables would cost more than most searches. */
const search = new Search();

/** A policy's regular expression. It never changes, so brokers and their clones can share it. */
export class PolicyPattern {
  constructor(
    private readonly first: Step,
    private readonly rowCount: number,
  ) {}

  /** Whether it matches anywhere in the name. */
  test(name: string): boolean {
    const { first } = this;
    search.begin(name, this.rowCount);
    const isAnchored = first.kind === 'read' && first.term.kind === 'anchor' && first.term.anchor === 'start';
    for (let at = 0; at <= (isAnchored ? 0 : search.length); at++) if (search.matchFrom(first, at) >= 0) return true;
    return false;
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
