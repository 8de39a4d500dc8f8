/** The only keys that an operator policy may have. */
export const OPERATOR_KEYS: ReadonlySet<string> = new Set([
  'delivery-limit',
  'expires',
  'max-in-memory-bytes',
  'max-in-memory-length',
  'max-length',
  'max-length-bytes',
  'message-ttl',
  'overflow',
  'queue-master-locator',
  'queue-version',
  'target-group-size',
]);
