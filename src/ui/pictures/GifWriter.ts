import { GIFEncoder } from 'gifenc';
import { paletteOf } from './palette';

const TRANSPARENT = 255;
/** Each picture stays under the next, which shows it wherever nothing has changed. */
const OVERLAY = { dispose: 1, transparent: true, transparentIndex: TRANSPARENT };

/** Spends each picture's colours on the pixels that changed. Few do on a diagram, so this is quick and small. */
export class GifWriter {
  private readonly encoder = GIFEncoder();
  /** At first nothing, which differs from every opaque pixel. */
  private previous: Uint32Array;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.previous = new Uint32Array(width * height);
  }

  /** `rgba` must be opaque, and is kept until the next picture. */
  add(rgba: Uint8ClampedArray, delayMs: number): void {
    const { previous } = this;
    const pixels = (this.previous = new Uint32Array(rgba.buffer));
    const changed: number[] = [];
    for (let i = 0; i < pixels.length; i++) if (pixels[i] !== previous[i]) changed.push(i);

    const shades = changed.map((i) => pixels[i]!);
    const { colours, indexOf } = paletteOf(shades, TRANSPARENT);
    const indexes = new Uint8Array(pixels.length).fill(TRANSPARENT);
    for (const i of changed) indexes[i] = indexOf.get(pixels[i]!)!;
    const palette = Array.from({ length: TRANSPARENT + 1 }, (_, index) => colours[index] ?? [0, 0, 0]);
    this.encoder.writeFrame(indexes, this.width, this.height, { ...OVERLAY, palette, delay: delayMs });
  }

  toBlob(): Blob {
    this.encoder.finish();
    return new Blob([this.encoder.bytes()], { type: 'image/gif' });
  }
}
