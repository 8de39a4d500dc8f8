import { useCallback, type ReactElement } from 'react';
import type { Exported } from '../../formats/export/exportScenario';
import { FORMATS, type Format, usesHttpApi } from '../../formats/export/formatList';
import { countOf } from '../../scenario/countOf';
import { changesTopology } from '../../scenario/schema/script';
import { useDocument } from '../store/document';
import { useRunQuery, type RunQuery } from '../store/useRunQuery';
import { download } from '../widgets/download';
import { Notice } from '../widgets/Notice';
import { TextInput } from '../widgets/TextInput';
import { TextPreview } from './TextPreview';

interface FormatPreviewProps {
  readonly format: Format;
  /** Empty for the design's own. */
  readonly vhost: string;
  readonly onVhostChange: (vhost: string) => void;
}

const REMARKS_SHOWN = 2;

export function FormatPreview({ format, vhost, onVhostChange }: FormatPreviewProps): ReactElement {
  const valid = useDocument((state) => state.valid);
  const changedByScript = useDocument((state) => state.scenario.script.some(changesTopology));
  const query = useCallback<RunQuery<Exported>>((api) => api.export.write(format, vhost || undefined), [format, vhost]);
  const exported = useRunQuery(query, 'topology');
  const { fileName } = FORMATS[format];
  if (!exported) return <p className="empty-state">Writing {fileName}…</p>;
  const { text, remarks } = exported;
  return (
    <>
      {!valid && <Notice tone="bad">The code has an error, so this is the last design that could be read.</Notice>}
      {changedByScript && (
        <Notice>This is the design, without what the script or the console changes during the run.</Notice>
      )}
      {remarks.length > 0 && (
        <Notice tone="warn">
          <strong>{countOf(remarks.length, 'note')} at the top of the file</strong>
          {remarks.slice(0, REMARKS_SHOWN).map((remark, index) => (
            <p key={index} className="truncate">
              {remark}
            </p>
          ))}
        </Notice>
      )}
      <TextPreview text={text} fileName={fileName} onDownload={() => download(fileName, text)}>
        {usesHttpApi(format) && (
          <label className="row export-vhost">
            Vhost
            <TextInput mono placeholder="/" value={vhost} onChange={onVhostChange} />
          </label>
        )}
      </TextPreview>
    </>
  );
}
