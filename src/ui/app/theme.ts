import { readStored, writeStored } from '../library/browserStorage';
import { useView } from '../store/view';

const THEME_KEY = 'warren:theme';
const systemDark = matchMedia('(prefers-color-scheme: dark)');

function show(theme: 'light' | 'dark'): void {
  document.documentElement.dataset.theme = theme;
  useView.setState({ theme });
}

/** The user's choice, or else the system's. */
export function applyTheme(): void {
  const chosen = readStored(THEME_KEY);
  show((chosen === null ? systemDark.matches : chosen === 'dark') ? 'dark' : 'light');
}

export function toggleTheme(): void {
  const dark = useView.getState().theme === 'light';
  show(dark ? 'dark' : 'light');
  // Choosing what the system shows anyway means following the system again.
  writeStored(THEME_KEY, dark === systemDark.matches ? null : useView.getState().theme);
}

systemDark.addEventListener('change', applyTheme);
