import type { Observation, SeenError, Step } from '../../caseFormat';

const DURATIONS = new Set([
  'ms',
  'x-message-ttl',
  'message-ttl',
  'x-expires',
  'expires',
  'expiration',
  'original-expiration',
]);
/** Longer durations never run out during a case, and may be there to test a limit. */
const LONGEST_SCALED_MS = 20_000;

/** Between a case's names and times and the real ones: its vhost, server-made queue names, and a slower clock. */
export class Translation {
  private readonly generatedNames: string[] = [];
  /** Durations as sent, and as the case gave them. */
  private readonly durations = new Map<string, string>();

  constructor(
    private readonly vhost: string,
    private readonly slowdown: number,
  ) {}

  addGeneratedName(name: string): void {
    this.generatedNames.push(name);
  }

  toReal(step: Step): Step {
    const named = JSON.stringify(step).replace(/amq\.gen-(\d+)/g, (name, n) => this.generatedNames[n - 1] ?? name);
    return JSON.parse(named, (key, value: unknown) => (DURATIONS.has(key) ? this.slowed(value) : value)) as Step;
  }

  toCase(saw: Observation): Observation {
    let text = JSON.stringify(saw).replaceAll(this.vhost, '/');
    for (const [index, name] of this.generatedNames.entries()) text = text.replaceAll(name, `amq.gen-${index + 1}`);
    // A refused declaration names the queue that would have come next.
    text = text.replace(/amq\.gen-[\w-]{22}/g, `amq.gen-${this.generatedNames.length + 1}`);
    const restored = (ms: string) => this.durations.get(ms) ?? ms;
    return JSON.parse(text, (key, value: unknown) => {
      if (key === 'error') return portable(value as SeenError);
      if (key === 'text') return (value as string).replace(/(?<=')\d+(?=')/g, restored);
      return DURATIONS.has(key) ? restored(value as string) : value;
    }) as Observation;
  }

  private slowed(value: unknown): unknown {
    if (typeof value !== 'number' && typeof value !== 'string') return value;
    const ms = Number(value);
    if (!/^[1-9]\d*$/.test(String(value)) || ms > LONGEST_SCALED_MS) return value;
    this.durations.set(String(ms * this.slowdown), String(ms));
    return typeof value === 'string' ? String(ms * this.slowdown) : ms * this.slowdown;
  }
}

/** A text that holds an Erlang term, or was cut short at 255 bytes, is not compared. */
function portable(error: SeenError): SeenError {
  if (!error.text || !/\{|<<|\.\.\.$/.test(error.text)) return error;
  return { code: error.code, name: error.text.split(' ')[0] };
}
