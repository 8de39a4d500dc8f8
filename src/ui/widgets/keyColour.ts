// No green or red, which stand for outcomes. Each is legible on both themes.
export const KEY_COLOURS = [
  '#e09a12',
  '#b45bd6',
  '#3b82f6',
  '#7a8ba6',
  '#7c5cfc',
  '#e0509f',
  '#0ea5b7',
  '#a9714b',
] as const;

export function keyColour(routingKey: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < routingKey.length; i++) hash = Math.imul(hash ^ routingKey.charCodeAt(i), 0x01000193);
  return KEY_COLOURS[(hash >>> 0) % KEY_COLOURS.length]!;
}
