import { InputError } from '../../formats/InputError';
import { decodeLink } from '../../formats/link/decodeLink';
import firstExample from '../../lessons/examples/order-events.jsonc?raw';
import { describeProblem } from '../../scenario/problem';
import { readScenario } from '../../scenario/readScenario';
import { showAlert } from '../store/toasts';
import { useView } from '../store/view';
import { TAB_KEY } from './autosave';
import { readStored } from './browserStorage';
import { openSaved, openScenario } from './openScenario';
import { listSaved, readSaved } from './savedScenarios';

/** False, after an alert that names the cause, when the link cannot be opened. */
async function openLinkInAddress(): Promise<boolean> {
  if (!location.hash) return false;
  try {
    const { text, atMs, embed } = await decodeLink(location.href);
    if (text === undefined) return false;
    const { scenario, problems } = readScenario(text);
    if (!scenario) throw new InputError(`This link’s scenario cannot be read. ${describeProblem(problems[0]!)}`);
    useView.setState({ embedded: embed });
    openScenario({ text, atMs, addressed: true });
    return true;
  } catch (error) {
    showAlert(error instanceof InputError ? error.message : `This link could not be opened. ${String(error)}`);
    return false;
  }
}

function openLatestWork(): void {
  const saved = readSaved(readStored(TAB_KEY, 'sessionStorage') ?? '') ?? listSaved()[0];
  if (saved) openSaved(saved);
  else openScenario({ text: firstExample });
}

/** Opens what the page's address names, now and whenever it changes; failing that, the latest work or an example. */
export async function openFromAddress(): Promise<void> {
  if (!(await openLinkInAddress())) openLatestWork();
  addEventListener('hashchange', () => void openLinkInAddress());
}
