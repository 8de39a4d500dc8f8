import { Download } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../widgets/Button';
import { CopyButton } from '../widgets/CopyButton';

interface TextPreviewProps {
  readonly text: string;
  readonly fileName?: string;
  readonly onDownload: () => void;
  /** Settings, shown beside the buttons. */
  readonly children?: ReactNode;
}

/** Laying out megabytes of text would freeze the page. */
const PREVIEW_CHARACTERS = 50_000;

export function TextPreview({ text, fileName, onDownload, children }: TextPreviewProps): ReactElement {
  return (
    <>
      <pre className="export-preview" role="region" aria-label="Preview" tabIndex={0}>
        {text.slice(0, PREVIEW_CHARACTERS)}
      </pre>
      {text.length > PREVIEW_CHARACTERS && (
        <p className="field-help">The preview shows only the start. Copy and Download give all of it.</p>
      )}
      <div className="row">
        {children}
        <code className="export-file-name grow truncate muted">{fileName}</code>
        <CopyButton text={text} />
        <Button variant="primary" icon={Download} onClick={onDownload}>
          Download
        </Button>
      </div>
    </>
  );
}
