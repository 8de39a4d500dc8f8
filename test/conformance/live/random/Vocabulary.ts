import type { Random } from '../../../support/seededRandom';
import type { Json, JsonTable } from '../../caseFormat';

export const FEATURES = [
  'quorum',
  'ttl',
  'expires',
  'length',
  'deadLetters',
  'priority',
  'policies',
  'exchanges',
  'headers',
  'copies',
  'consumers',
  'singleActive',
  'lifetime',
  'mistakes',
] as const;
export type Feature = (typeof FEATURES)[number];

/** More or less often than the rest. Expiry and mistakes tend to leave nothing for other features to act on. */
const EMPHASIS: Partial<Record<Feature, number>> = {
  deadLetters: 0.3,
  quorum: 0.15,
  length: 0.1,
  expires: -0.3,
  mistakes: -0.1,
};

export const WRONG_JSON: readonly Json[] = [-1, 0, 1.5, 256, 2 ** 40, '1', 'nonsense', '', true, null, ['a']];
const WRONG_VALUES: readonly Json[] = [
  ...WRONG_JSON.filter((value) => value !== 1.5),
  { $double: 2 },
  { $int8: 2 },
  { $uint32: 2 },
];
const HEADER_VALUES: readonly Json[] = [
  1,
  1,
  1,
  'v',
  'v',
  '1',
  true,
  null,
  { $double: 1 },
  { $float: 1 },
  { $int8: 1 },
  { $uint16: 1 },
  { $bytes: 'v' },
  { $timestamp: 1 },
  [1],
  { n: 1 },
];
const RARE_SETTINGS: readonly JsonTable[] = [
  { 'queue-version': 2 },
  { 'queue-version': 1 },
  { 'queue-mode': 'lazy' },
  { 'max-priority': 2 },
  { 'delivery-limit': 2 },
  { 'dead-letter-strategy': 'at-least-once' },
  { 'max-in-memory-length': 1 },
  { 'max-in-memory-bytes': 1 },
  { 'quorum-initial-group-size': 3 },
  { 'target-group-size': 3 },
  { 'queue-leader-locator': 'balanced' },
  { 'queue-master-locator': 'min-masters' },
  { 'consumer-timeout': 600_000 },
  { 'max-age': '1h' },
  { 'ha-mode': 'all' },
  { unknown: 1 },
];
const PATTERNS = ['', '.*', '^q', 'q1', '^q[12]$', '[23]$', '^(?!q1)', '^(?!amq\\.)', '(?i)^Q2', '^x', '\\Aq\\d(?<!3)'];

/** The names and values of one sequence. Each has its own mix of features, which makes rare meetings of them common. */
export class Vocabulary {
  readonly queues: readonly string[];
  readonly exchanges: readonly string[];
  private readonly features: ReadonlySet<Feature>;

  constructor(
    readonly random: Random,
    features: readonly Feature[],
  ) {
    const share = random.pick([0.35, 0.5, 0.7]);
    this.features = new Set(features.filter((feature) => random.chance(share + (EMPHASIS[feature] ?? 0))));
    this.queues = ['q1', 'q2', 'q3', 'q4'].slice(0, random.pick([1, 2, 2, 2, 3, 3, 3, 4]));
    this.exchanges = ['x1', 'x2', 'x3'].slice(0, this.has('exchanges') ? 2 + random.below(2) : 1);
  }

  has(feature: Feature): boolean {
    return this.features.has(feature);
  }

  /** True at times, and only in a sequence that has the feature. */
  uses(feature: Feature, probability: number): boolean {
    return this.has(feature) && this.random.chance(probability);
  }

  queue(): string {
    return this.random.pick(
      this.uses('mistakes', 0.06) ? ['missing', '', '', 'amq.q', 'amq.gen-1', 'q1\n', '주문'] : this.queues,
    );
  }

  exchange(): string {
    return this.random.pick(
      this.uses('mistakes', 0.05) ? ['missing', '', 'amq.topic', 'amq.match', 'amq.x', 'x1\n'] : this.exchanges,
    );
  }

  key(): string {
    return this.random.pick([...this.queues, 'a', 'a', 'a', 'a.b', 'b', '', 'a..b']);
  }

  bindingKey(): string {
    return this.random.chance(0.6) ? this.key() : this.random.pick(['#', '#', '*', 'a.*', 'a.#', '#.b', '*.#.*']);
  }

  /** Sums of these seldom fall on the whole seconds at which steps happen. */
  ttlMs(): number {
    return this.random.pick([0, 400, 400, 1400, 1400, 2400, 600_000]);
  }

  pattern(): string {
    return this.random.pick(this.uses('mistakes', 0.05) ? ['*', '(q', 'q{2,1}'] : PATTERNS);
  }

  /** Named as in a policy. With an `x-` in front they are queue arguments. */
  queueSettings(quorum: boolean, probability: number): JsonTable {
    const { pick, below, chance } = this.random;
    const settings: JsonTable = {};
    if (this.uses('ttl', probability * 0.8)) settings['message-ttl'] = this.ttlMs();
    if (this.uses('expires', probability * (quorum ? 0.2 : 0.8))) settings.expires = pick([500, 1500, 2500, 600_000]);
    if (this.uses('length', probability)) settings['max-length'] = pick([0, 1, 1, 2, 2, 3, 5]);
    if (this.uses('length', probability / 2)) settings['max-length-bytes'] = below(16);
    if (this.uses('length', probability))
      settings.overflow = pick(['drop-head', 'reject-publish', 'reject-publish', 'reject-publish-dlx']);
    if (this.uses('deadLetters', probability * 1.5)) Object.assign(settings, this.deadLetterSettings(quorum));
    if (quorum && chance(probability * 1.3)) settings['delivery-limit'] = pick([0, 0, 1, 1, 2, -1]);
    if (!quorum && chance(probability / 10)) settings['queue-mode'] = pick(['lazy', 'default']);
    return this.uses('mistakes', 0.25) ? { ...settings, ...pick(RARE_SETTINGS) } : settings;
  }

  queueArguments(quorum: boolean): JsonTable {
    const settings = this.queueSettings(quorum, 0.5);
    if (quorum || this.random.chance(0.1)) settings['queue-type'] = quorum ? 'quorum' : 'classic';
    if (!quorum && this.uses('priority', 0.6)) settings['max-priority'] = this.random.pick([0, 1, 3, 5, 10]);
    if (this.uses('singleActive', 0.5)) settings['single-active-consumer'] = this.random.chance(0.9);
    return this.spoil(Object.fromEntries(Object.entries(settings).map(([name, value]) => [`x-${name}`, value])));
  }

  headers(): JsonTable {
    const names = ['h', 'i', 'x-h'].filter(() => this.random.chance(0.4));
    return Object.fromEntries(names.map((name) => [name, this.random.pick(HEADER_VALUES)]));
  }

  bindingArguments(): JsonTable {
    const { chance, pick } = this.random;
    const args = this.headers();
    if (chance(0.7)) args['x-match'] = pick(['all', 'any', 'any', 'all-with-x', 'any-with-x']);
    if (this.uses('deadLetters', 0.2))
      args[pick(['x-first-death-reason', 'x-last-death-reason'])] = pick(['rejected', 'maxlen', null]);
    if (this.uses('copies', 0.1)) args[pick(['CC', 'BCC'])] = null;
    return this.spoil(args);
  }

  /** Now and then gives one entry a value that may not suit it. */
  spoil(table: JsonTable, values = WRONG_VALUES): JsonTable {
    const names = Object.keys(table);
    if (names.length === 0 || !this.uses('mistakes', 0.08)) return table;
    return { ...table, [this.random.pick(names)]: this.random.pick(values) };
  }

  private deadLetterSettings(quorum: boolean): JsonTable {
    const { chance, pick } = this.random;
    const direct = chance(0.6);
    return {
      ...(chance(0.95) && { 'dead-letter-exchange': direct ? '' : this.exchange() }),
      ...(chance(direct ? 0.92 : 0.3) && { 'dead-letter-routing-key': direct ? this.queue() : this.key() }),
      ...(quorum &&
        chance(0.4) && {
          'dead-letter-strategy': pick(['at-least-once', 'at-least-once', 'at-most-once']),
          ...(chance(0.8) && { overflow: 'reject-publish' }),
        }),
    };
  }
}
