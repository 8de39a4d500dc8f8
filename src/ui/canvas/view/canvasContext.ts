import { createContext, use } from 'react';
import type { Camera } from './Camera';

interface CanvasServices {
  readonly camera: Camera;
  readonly readOnly: boolean;
  /** Zoomed so far out that nodes show only their names. */
  readonly isFar: boolean;
}

export const CanvasContext = createContext<CanvasServices | null>(null);

export function useCanvas(): CanvasServices {
  return use(CanvasContext)!;
}
