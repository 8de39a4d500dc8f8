import { useDocument } from '../store/document';
import { download, fileStem } from '../widgets/download';

export function saveToFile(): void {
  const { text, scenario } = useDocument.getState();
  download(`${fileStem(scenario.title)}.warren.json`, text, 'application/json');
}
