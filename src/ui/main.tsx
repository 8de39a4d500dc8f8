import './styles/base.css';
import './widgets/widgets.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { applyTheme } from './app/theme';
import { openFromAddress } from './library/address';

applyTheme();
// Not awaited at the top level: a chunk loaded on the way imports this one, and each would wait for the other.
void openFromAddress().then(() => createRoot(document.getElementById('root')!).render(<App />));
