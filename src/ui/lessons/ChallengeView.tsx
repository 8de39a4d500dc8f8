import { ListChecks } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { quoted } from '../../scenario/problem';
import { readScenario } from '../../scenario/readScenario';
import type { Challenge } from '../../scenario/schema/lesson';
import type { Marking } from '../../simulation/judge/answers';
import { Sentence } from '../findings/Sentence';
import { useDocument } from '../store/document';
import { runApi } from '../store/runWorker';
import { showAlert } from '../store/toasts';
import { useView } from '../store/view';
import { Button } from '../widgets/Button';
import { Notice } from '../widgets/Notice';
import { ClaimList } from './ClaimList';
import { CounterExampleButton } from './CounterExampleButton';
import { Feedback } from './Feedback';
import { Help } from './Help';
import { useLesson, type Session } from './lessonStore';
import { Markdown } from './Markdown';
import { noteStep } from './session';

interface Report extends Marking {
  readonly attemptText: string;
  readonly trialText: string;
}

async function markOpenDocument({ lesson, progress }: Session, challenge: Challenge): Promise<Report> {
  const { text, scenario } = useDocument.getState();
  const trialText = lesson.trialText(progress.step, text);
  const { scenario: trial, problems } = readScenario(trialText);
  if (!trial) throw new Error(problems[0]!.message);
  return { ...(await runApi().lessons.mark(scenario, trial, challenge)), attemptText: text, trialText };
}

function Caveats({ report: { refusals, overruled, reconfiguredLive } }: { readonly report: Report }): ReactElement {
  const names = overruled.map(quoted).join(', ');
  return (
    <>
      {refusals.length > 0 && <Notice tone="bad">RabbitMQ refuses part of this design: {refusals[0]}</Notice>}
      {reconfiguredLive && (
        <Notice>
          The check starts afresh from the design, without what you did “on the running broker”. Change the settings
          instead.
        </Notice>
      )}
      {overruled.length > 0 && (
        <Notice>
          <Sentence text={`The check left out changes to ${names} that this challenge does not allow.`} />
        </Notice>
      )}
    </>
  );
}

interface Props {
  readonly session: Session;
  readonly challenge: Challenge;
  readonly explain: string;
}

export function ChallengeView({ session, challenge, explain }: Props): ReactElement {
  const { progress } = session;
  const { done, hints } = progress.steps[progress.step] ?? {};
  const [latest, setLatest] = useState<Report | null>(null);
  const text = useDocument((document) => document.text);
  const wayOut = useView(({ embedded, presenting }) => (embedded ? 'Open in Warren' : presenting && 'Stop presenting'));
  const report = latest && (text === latest.attemptText || text === latest.trialText) ? latest : null;
  const example = report?.verdicts.find(({ holds }) => !holds)?.counterExample;

  async function check(): Promise<void> {
    if (!useDocument.getState().valid) return showAlert('The code has an error. Fix it, or undo, and check again.');
    const marked = await markOpenDocument(session, challenge);
    if (useLesson.getState().session?.opened !== session.opened) return;
    setLatest(marked);
    noteStep(marked.passed ? { done: true } : { hints: hints ?? 0 });
  }

  const rows = challenge.goals.map((claim, index) => ({ claim, verdict: report?.verdicts[index] }));
  return (
    <>
      <ClaimList kind="goals" rows={rows} />
      {wayOut && <Notice>The design cannot be changed in this view. Choose “{wayOut}” to solve the challenge.</Notice>}
      <div className="lesson-actions">
        <Button
          variant={done ? 'outline' : 'primary'}
          icon={ListChecks}
          onClick={() =>
            void check().catch((error: Error) => showAlert(`The design could not be checked. ${error.message}`))
          }
        >
          Check my design
        </Button>
      </div>
      <Feedback stage={latest}>
        {report?.passed && (
          <Notice tone="good">
            <strong>Solved.</strong> Your design meets every goal.
          </Notice>
        )}
        {report?.passed === false && <strong>Not yet.</strong>}
        {report && <Caveats report={report} />}
        {report && example && (
          <div className="lesson-actions">
            <CounterExampleButton key={report.trialText} trialText={report.trialText} example={example} />
          </div>
        )}
        {(report ? report.passed : done) && <Markdown text={explain} />}
      </Feedback>
      {hints !== undefined && (
        <Help session={session} challenge={challenge} hintsShown={hints} isSolved={report?.passed === true} />
      )}
    </>
  );
}
