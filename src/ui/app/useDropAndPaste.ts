import { useEffect } from 'react';
import { looksLikeExport } from '../../formats/definitions/looksLikeExport';
import { isLink } from '../../formats/link/linkText';
import { TAKES_TEXT } from './useShortcuts';

function open(source: File | string): void {
  void import('../import/importSource').then(({ importSource }) => importSource(source));
}

function onDragOver(event: DragEvent): void {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
}

function onDrop(event: DragEvent): void {
  const file = event.dataTransfer?.files[0];
  if (!file || event.defaultPrevented) return;
  event.preventDefault();
  open(file);
}

function onPaste(event: ClipboardEvent): void {
  if (event.defaultPrevented || (event.target instanceof Element && event.target.closest(TAKES_TEXT))) return;
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (!isLink(text) && !looksLikeExport(text) && !/^\s*(\{|\/[/*])/.test(text)) return;
  event.preventDefault();
  open(text);
}

/** A file dropped, or a link or a document pasted, anywhere on the page opens as a new scenario. */
export function useDropAndPaste(): void {
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('dragover', onDragOver, listening);
    addEventListener('drop', onDrop, listening);
    addEventListener('paste', onPaste, listening);
    return () => listening.abort();
  }, []);
}
