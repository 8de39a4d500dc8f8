import type { Finding, FindingGroup } from './finding';

/** Gathers the repeats of each rule, keeping the order of the findings. */
export function groupFindings(findings: readonly Finding[]): FindingGroup[] {
  const groups = new Map<string, FindingGroup & { findings: Finding[] }>();
  for (const finding of findings) {
    const { rule, title, severity } = finding;
    const key = `${severity} ${rule}`;
    const group = groups.get(key) ?? { rule, title, severity, findings: [] };
    groups.set(key, group);
    group.findings.push(finding);
  }
  return [...groups.values()];
}
