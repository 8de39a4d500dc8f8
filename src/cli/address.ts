export const LOOPBACK = '127.0.0.1';

/** Always the same where possible, because a browser keeps saved work per port. */
export const DEFAULT_PORT = 8672;

export function localAddress(port: number): string {
  return `http://${LOOPBACK}:${port}/`;
}
