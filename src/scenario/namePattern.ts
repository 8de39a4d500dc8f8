/** The policy pattern that matches this name and no other. */
export function exactPattern(name: string): string {
  return `^${escapePattern(name)}$`;
}

/** People read these, and `RegExp.escape` would write "pay-in" as `\x70ay\x2din`. */
export function escapePattern(name: string): string {
  return name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
