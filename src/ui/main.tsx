import './styles/base.css';
import './widgets/widgets.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { applyTheme } from './app/theme';
import { openFromAddress } from './library/address';

applyTheme();
await openFromAddress();
createRoot(document.getElementById('root')!).render(<App />);
