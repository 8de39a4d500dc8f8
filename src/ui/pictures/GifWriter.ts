import { lzw } from './lzw';
import { paletteOf } from './palette';

const TRANSPARENT = 255;
const LOOP_FOR_EVER = [0x21, 0xff, 11, ...new TextEncoder().encode('NETSCAPE2.0'), 3, 1, 0, 0, 0];
/** The picture stays under the next one, and has a transparent colour. */
const OVERLAY = 0b101;
const OWN_256_COLOURS = 0x87;
const TRAILER = 0x3b;

function uint16(value: number): number[] {
  return [value & 255, value >> 8];
}

/**
 * Writes a GIF89a a picture at a time, working only on the pixels that changed. Few do on a diagram, and an encoder
 * made for photographs spends most of its time on the rest, while it holds every picture.
 */
export class GifWriter {
  private readonly parts: Uint8Array<ArrayBuffer>[] = [];
  /** At first nothing, which differs from every opaque pixel. */
  private previous: Uint32Array;

  constructor(
    private readonly width: number,
    height: number,
  ) {
    this.previous = new Uint32Array(width * height);
    this.write(new TextEncoder().encode('GIF89a'), uint16(width), uint16(height), [0x70, 0, 0], LOOP_FOR_EVER);
  }

  /** `rgba` must be opaque, and is kept until the next picture. */
  add(rgba: Uint8ClampedArray, delayMs: number): void {
    const { width, previous } = this;
    const pixels = (this.previous = new Uint32Array(rgba.buffer));
    const changed: number[] = [];
    for (let i = 0; i < pixels.length; i++) if (pixels[i] !== previous[i]) changed.push(i);

    const palette = paletteOf(
      changed.map((i) => pixels[i]!),
      TRANSPARENT,
    );
    const top = Math.floor((changed[0] ?? 0) / width);
    const rows = Math.floor((changed.at(-1) ?? 0) / width) - top + 1;
    const indexes = new Uint8Array(rows * width).fill(TRANSPARENT);
    for (const i of changed) indexes[i - top * width] = palette.indexOf.get(pixels[i]!)!;
    const table = new Uint8Array(256 * 3);
    table.set(palette.colours.flat());

    this.write([0x21, 0xf9, 4, OVERLAY], uint16(Math.round(delayMs / 10)), [TRANSPARENT, 0]);
    this.write([0x2c], [0, top, width, rows].flatMap(uint16), [OWN_256_COLOURS], table, [8]);
    const data = lzw(indexes);
    for (let at = 0; at < data.length; at += 255) {
      const block = data.slice(at, at + 255);
      this.write([block.length], block);
    }
    this.write([0]);
  }

  toBlob(): Blob {
    return new Blob([...this.parts, Uint8Array.of(TRAILER)], { type: 'image/gif' });
  }

  private write(...pieces: Iterable<number>[]): void {
    this.parts.push(Uint8Array.from(pieces.flatMap((piece) => [...piece])));
  }
}
