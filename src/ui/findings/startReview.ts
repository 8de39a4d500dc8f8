import type { Finding } from '../../analysis/findings/finding';
import type { NodeId } from '../../scenario/graphIds';
import { changedSections } from '../../scenario/SharedSections';
import type { ReviewApi } from '../../worker/reviewApi';
import { useChecks } from '../checks/store';
import { useDiff } from '../diff/store';
import { useDocument } from '../store/document';
import { TaskWorker } from '../store/TaskWorker';
import { useFindings } from './store';

const QUIET_MS = 120;
/** A publish by hand or a drag changes only these, and leaves the diff as it was. */
const NOT_COMPARED = ['script', 'layout'];

const worker = new TaskWorker<ReviewApi>(
  () => new Worker(new URL('../../worker/review.worker.ts', import.meta.url), { type: 'module' }),
);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Keeps the findings, the diff and the checks in step with the document from now on. */
export function startReview(): void {
  useDocument.subscribe((now, before) => {
    if (now.opened !== before.opened) forget();
    if (now.scenario === before.scenario && now.baseline === before.baseline) return;
    worker.cancel();
    clearTimeout(timer);
    timer = setTimeout(() => void review(), QUIET_MS);
  });
  void review();
}

function forget(): void {
  useFindings.setState(useFindings.getInitialState());
  useDiff.setState(useDiff.getInitialState());
  useChecks.setState(useChecks.getInitialState());
}

/** Checks come last, because they may have hours to simulate. */
async function review(): Promise<void> {
  await reviewFindings().catch((error: unknown) => useFindings.setState({ failure: String(error) }));
  await reviewDiff().catch((error: unknown) => useDiff.setState({ failure: String(error) }));
  await reviewChecks().catch((error: unknown) => useChecks.setState({ failure: String(error) }));
}

async function reviewFindings(): Promise<void> {
  const { goodText, scenario } = useDocument.getState();
  const { groups, silenced } = await worker.ask((api) => api.findings(goodText));
  const findings = groups.flatMap((group) => group.findings);
  const count = findings.filter(({ severity }) => severity !== 'hint').length;
  useFindings.setState({ scenario, findings, groups, silenced, byNode: byNode(findings), count, failure: null });
}

function byNode(findings: readonly Finding[]): Map<NodeId, Finding[]> {
  return Map.groupBy(
    findings.filter(({ node }) => node),
    ({ node }) => node!,
  );
}

async function reviewDiff(): Promise<void> {
  const { goodText, scenario, baseline } = useDocument.getState();
  const last = useDiff.getState();
  const changes = Object.keys(changedSections(last.scenario, scenario));
  if (baseline === last.baseline && changes.every((section) => NOT_COMPARED.includes(section))) {
    return useDiff.setState({ scenario, failure: null });
  }
  const diff = baseline && (await worker.ask((api) => api.diff(baseline.text, goodText)));
  useDiff.setState({ scenario, baseline, diff, failure: null });
}

async function reviewChecks(): Promise<void> {
  const { goodText, scenario } = useDocument.getState();
  const results = scenario.checks.length > 0 ? await worker.ask((api) => api.checks(goodText)) : [];
  useChecks.setState({ scenario, results, failure: null });
}
