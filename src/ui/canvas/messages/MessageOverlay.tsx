import { useEffect, useRef, type ReactElement } from 'react';
import { selectMessage } from '../../store/selection';
import { useCanvas } from '../view/canvasContext';
import { Player } from './Player';

/** Every message on one canvas. It lets the pointer through, and takes only the clicks that land on a message. */
export function MessageOverlay(): ReactElement {
  const { camera } = useCanvas();
  const canvas = useRef<HTMLCanvasElement>(null);

  useEffect(() => {
    const player = new Player(canvas.current!, camera);
    const surface = canvas.current!.parentElement!;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    // A moving dot has gone by the time that the button comes up, so it is the press that counts.
    let pressed: number | undefined;

    function messageUnder(event: MouseEvent): number | undefined {
      const target = event.target as Element;
      const isOnDiagram = target.closest('.react-flow') && !target.closest('input, textarea, .node-card button');
      return isOnDiagram ? player.messageAt(camera.pointOf(event)) : undefined;
    }

    function onClick(event: MouseEvent): void {
      if (pressed === undefined || event.detail === 0) return;
      event.stopPropagation();
      selectMessage(pressed);
    }

    function onMove(event: PointerEvent): void {
      if (event.buttons === 0) surface.toggleAttribute('data-over-message', messageUnder(event) !== undefined);
    }

    surface.addEventListener('pointerdown', (event) => (pressed = messageUnder(event)), options);
    surface.addEventListener('click', onClick, options);
    surface.addEventListener('pointermove', onMove, options);
    return () => {
      listening.abort();
      player.stop();
    };
  }, [camera]);

  return <canvas ref={canvas} className="canvas-messages" aria-hidden />;
}
