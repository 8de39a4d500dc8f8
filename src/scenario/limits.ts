/** What Warren reads at most. Each is far above what real designs need; past one, the input is refused whole. */
export const LIMITS = {
  /** Also bounds a file, and what a link may inflate to. */
  documentCharacters: 32_000_000,
  /** Levels of objects and lists. */
  nesting: 64,
  /** Producers, exchanges, queues, consumers and notes together. */
  nodes: 200_000,
  /** AMQP's own limit on names and routing keys. */
  nameBytes: 255,
  clusterNodes: 9,
  consumerInstances: 10_000,
  producerRate: 1_000_000,
  producerBurst: 1_000_000,
  /** Ten years, RabbitMQ's own longest TTL. */
  durationMs: 315_360_000_000,
  /** Listing more would only bury the first, which is the one to fix. */
  problems: 200,
} as const;

/** A larger file cannot be within the limit on characters, so it need not be read. */
export const MAX_FILE_BYTES = 3 * LIMITS.documentCharacters;

export const FORMAT_VERSION = 1;

export const TOO_LARGE = `Warren reads documents of up to ${LIMITS.documentCharacters / 1e6} million characters, and this one is larger.`;
