import type { Finding, FindingGroup } from './finding';

/** Gathers the repeats of each rule, keeping the order of the findings. */
export function groupFindings(all: readonly Finding[]): FindingGroup[] {
  return Array.from(Map.groupBy(all, ({ rule, severity }) => `${severity} ${rule}`).values(), (findings) => {
    const { rule, title, severity } = findings[0]!;
    return { rule, title, severity, findings };
  });
}
