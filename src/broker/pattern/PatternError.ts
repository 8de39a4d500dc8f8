/** Why a policy's pattern cannot be used. */
export class PatternError extends Error {
  constructor(
    /** RabbitMQ refuses an `invalid` pattern too. An `unsupported` one is beyond Warren, though RabbitMQ may take it. */
    readonly kind: 'invalid' | 'unsupported',
    message: string,
    /** How many UTF-8 bytes of the pattern had been read. */
    readonly offset: number,
  ) {
    super(message);
  }
}
