export interface LinkOptions {
  /** The page's address. Any fragment that it has is replaced. */
  readonly base: string;
  /** Opens paused at this moment. Without it the link plays from the start. */
  readonly atMs?: number;
  readonly embed?: boolean;
}

export async function encodeLink(text: string, { base, atMs, embed }: LinkOptions): Promise<string> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate-raw'));
  const payload = (await new Response(deflated).bytes()).toBase64({ alphabet: 'base64url', omitPadding: true });
  const moment = atMs === undefined ? '' : `&t=${Math.round(atMs)}`;
  return `${base.split('#')[0]}#v1=${payload}${moment}${embed ? '&embed' : ''}`;
}
