/** Input that cannot be used. The message is for the user: it names the cause and, where it can, what to do. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
