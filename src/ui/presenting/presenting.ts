import { clearSelection } from '../store/selection';
import { useView } from '../store/view';

export function togglePresenting(): void {
  const presenting = !useView.getState().presenting;
  // Text is sized in rem, so the root element enlarges all of it.
  document.documentElement.classList.toggle('presenting', presenting);
  clearSelection();
  useView.setState({ presenting });
}
