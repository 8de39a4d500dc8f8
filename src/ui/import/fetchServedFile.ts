import { SERVED_FILE } from '../../formats/servedFile';
import { showAlert } from '../store/toasts';

/** The scenario that `warren serve` was given; null on any other host, without a request. */
export async function fetchServedFile(): Promise<string | null> {
  if (!document.querySelector(`meta[name="${SERVED_FILE.meta}"]`)) return null;
  const response = await fetch(SERVED_FILE.path).catch(() => null);
  if (response?.ok) return response.text();
  showAlert('The file given to “warren serve” could not be fetched. Is the command still running?');
  return null;
}
