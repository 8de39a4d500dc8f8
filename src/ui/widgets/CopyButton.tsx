import { Check, Copy } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { showAlert } from '../store/toasts';
import { Button } from './Button';

interface CopyButtonProps {
  readonly text: string;
  readonly label?: string;
  readonly primary?: boolean;
}

export function CopyButton({ text, label = 'Copy', primary }: CopyButtonProps): ReactElement {
  const [copiedText, setCopiedText] = useState<string>();
  const copied = copiedText === text;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopiedText(text);
    } catch {
      showAlert('The browser did not allow copying. Select the text and copy it yourself.');
    }
  }

  return (
    <Button
      variant={primary ? 'primary' : 'outline'}
      icon={copied ? Check : Copy}
      onClick={() => void copy()}
      onBlur={() => setCopiedText(undefined)}
    >
      {copied ? 'Copied' : label}
    </Button>
  );
}
