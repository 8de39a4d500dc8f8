import { looksLikeExport } from '../../formats/definitions/looksLikeExport';
import { InputError } from '../../formats/InputError';
import { decodeLink } from '../../formats/link/decodeLink';
import { linkParameters } from '../../formats/link/linkText';
import { withoutCredentials } from '../../formats/secrets';
import firstExample from '../../lessons/examples/order-events.jsonc?raw';
import { describeProblem } from '../../scenario/problem';
import { readScenario } from '../../scenario/readScenario';
import { fetchServedFile } from '../import/fetchServedFile';
import { showAlert, showToast } from '../store/toasts';
import { useView } from '../store/view';
import { TAB_KEY } from './autosave';
import { readStored, writeStored } from './browserStorage';
import { openSaved, openScenario } from './openScenario';
import { listSaved, readSaved } from './savedScenarios';

/** A digest of the file that `warren serve` last gave this tab. */
const SERVED_KEY = 'warren:served';

/** Another program may have made a link of a broker's export, whose secrets must not reach the document. */
async function openWithoutSecrets(): Promise<boolean> {
  const { readInput } = await import('../../formats/readInput');
  const { text, atMs, imported } = await readInput(location.href);
  openScenario({ text, atMs });
  const secrets = imported?.omissions.filter(({ kind }) => kind === 'private') ?? [];
  if (secrets.length > 0) showToast(`Left out of this link: ${secrets.map(({ message }) => message).join(' ')}`);
  return true;
}

/** False, after an alert that names the cause, when the link cannot be opened. */
async function openLinkInAddress(): Promise<boolean> {
  if (!location.hash) return false;
  useView.setState({ embedded: linkParameters(location.href)?.has('embed') ?? false });
  try {
    const { text, atMs, lesson } = await decodeLink(location.href);
    if (text === undefined) {
      if (lesson !== undefined) await (await import('../lessons/openLesson')).openLesson(lesson);
      return lesson !== undefined;
    }
    if (looksLikeExport(text) || withoutCredentials(text).removed > 0) return await openWithoutSecrets();
    const { scenario, problems } = readScenario(text);
    if (!scenario) throw new InputError(`This link’s scenario cannot be read. ${describeProblem(problems[0]!)}`);
    openScenario({ text, atMs, addressed: true });
    return true;
  } catch (error) {
    showAlert(error instanceof InputError ? error.message : `This link could not be opened. ${String(error)}`);
    return false;
  }
}

async function isNewToThisTab(served: string): Promise<boolean> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(served))).toHex();
  const isNew = digest !== readStored(SERVED_KEY, 'sessionStorage');
  writeStored(SERVED_KEY, digest, 'sessionStorage');
  return isNew;
}

export async function openLatestWork(): Promise<void> {
  // The reader's own work must not turn up inside someone else's page.
  if (useView.getState().embedded) return;
  const inThisTab = readSaved(readStored(TAB_KEY, 'sessionStorage') ?? '');
  const served = await fetchServedFile();
  if (served !== null && ((await isNewToThisTab(served)) || !inThisTab)) {
    writeStored(TAB_KEY, '', 'sessionStorage');
    return openScenario({ text: served, baseline: { text: served, label: 'As served' } });
  }
  const saved = inThisTab ?? listSaved()[0];
  if (saved) openSaved(saved);
  else openScenario({ text: firstExample });
}

/** Opens what the page's address names, now and whenever it changes; failing that, the latest work or an example. */
export async function openFromAddress(): Promise<void> {
  if (!(await openLinkInAddress())) await openLatestWork();
  addEventListener('hashchange', () => void (location.hash ? openLinkInAddress() : openLatestWork()));
}
