/** Puts the keyboard on a node or line once it has been rendered, or failing that on the canvas. */
export function focusOnCanvas(id?: string): void {
  const before = document.activeElement;
  requestAnimationFrame(() => {
    const now = document.activeElement;
    if (now !== before && now !== document.body) return;
    const item = id === undefined ? null : document.querySelector<HTMLElement>(`[data-item="${CSS.escape(id)}"]`);
    (item ?? document.querySelector<HTMLElement>('.canvas-surface'))?.focus({ preventScroll: true });
  });
}
