import { findMistakes } from '../../analysis/findings/findMistakes';
import { type Finding, SEVERITIES } from '../../analysis/findings/finding';
import type { Input } from '../../formats/readInput';
import { countOf } from '../../scenario/countOf';
import type { ExitCode, Invocation } from '../commandTable';
import { loadFile } from '../loadFile';

type Line = Pick<Finding, 'severity' | 'subject' | 'message'> & { readonly rule: string; readonly advice?: string };

/** For people, the rest of a rule's repeats are only counted. */
const MAX_REPEATS = 10;

export async function lint(invocation: Invocation): Promise<ExitCode> {
  const input = await loadFile(invocation, 0, 'nothing');
  const inDesign = findMistakes(input.scenario).filter(({ silenced }) => !silenced);
  const findings = [...inDesign, ...findingsInText(input)].map(
    ({ rule, severity, subject, message, advice }: Line) => ({
      rule,
      severity,
      subject,
      message,
      advice,
    }),
  );
  if (invocation.options.json) invocation.terminal.printJson({ findings });
  else invocation.terminal.print(describeFindings(findings));
  return findings.some(({ severity }) => severity === 'error') ? 1 : 0;
}

function findingsInText({ warnings, imported }: Input): Line[] {
  const warning = (rule: string, subject: string, message: string): Line => ({
    rule,
    severity: 'warning',
    subject,
    message,
  });
  return [
    ...warnings.map(({ path, message }) => warning('field-ignored', path.join('.'), message)),
    ...(imported?.omissions ?? []).flatMap(({ kind, message }) =>
      kind === 'mistake' ? warning('import-repaired', imported?.vhost ?? '', message) : [],
    ),
  ];
}

function describeFindings(findings: readonly Line[]): string[] {
  if (findings.length === 0) return ['No findings.'];
  const bySeverity = SEVERITIES.map((severity) => ({
    severity,
    all: findings.filter((each) => each.severity === severity),
  }));
  const groups = bySeverity.flatMap(({ severity, all }) =>
    [...Map.groupBy(all, ({ rule }) => rule)].flatMap(([rule, repeats]) => [
      `${severity} ${rule}`,
      ...describeRepeats(repeats),
      '',
    ]),
  );
  return [...groups, `${bySeverity.map(({ severity, all }) => countOf(all.length, severity)).join(', ')}.`];
}

function describeRepeats(repeats: readonly Line[]): string[] {
  const shown = repeats.slice(0, MAX_REPEATS);
  const lines = shown.flatMap(({ subject, message, advice }, index) => [
    `  ${subject}: ${message}`,
    ...(advice && advice !== shown[index + 1]?.advice ? [`    ${advice}`] : []),
  ]);
  const more = repeats.length - shown.length;
  return more > 0 ? [...lines, `  And ${more} more, which --json lists.`] : lines;
}
