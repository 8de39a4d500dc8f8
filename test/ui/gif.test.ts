import * as fc from 'fast-check';
import { decodeFrames } from 'modern-gif';
import { expect, test } from 'vitest';
import { GifWriter } from '../../src/ui/pictures/GifWriter';

function picture(pixels: number, colourAt: (pixel: number) => number[]) {
  return Uint8ClampedArray.from(Array.from({ length: pixels }, (_, pixel) => [...colourAt(pixel), 255]).flat());
}

async function writeAndRead(width: number, height: number, pictures: Uint8ClampedArray[]) {
  const writer = new GifWriter(width, height);
  for (const rgba of pictures) writer.add(rgba, 70);
  return decodeFrames(await writer.toBlob().arrayBuffer());
}

test('pictures of up to 255 colours come back exactly from another decoder, however much of them changes', async () => {
  const side = fc.integer({ min: 1, max: 130 });
  await fc.assert(
    fc.property(side, side, fc.integer({ min: 1, max: 255 }), fc.nat(), async (width, height, colours, seed) => {
      const size = width * height;
      const noise = fc.sample(fc.noBias(fc.nat(colours - 1)), { numRuns: size + 1, seed });
      const shade = (index: number) => [noise[index]!, 255 - noise[index]!, 7];
      const first = picture(size, shade);
      const patched = picture(size, (pixel) => shade(pixel > size / 2 && pixel % 3 === 0 ? pixel + 1 : pixel));
      const pictures = [first, first, patched, picture(size, () => [0, 0, 0]), first];
      const read = await writeAndRead(width, height, pictures);
      expect(
        read.map(({ data, delay }, index) => [Buffer.from(data).compare(Buffer.from(pictures[index]!)), delay]),
      ).toEqual(pictures.map(() => [0, 70]));
    }),
    {
      numRuns: 20,
      seed: 1,
      examples: [
        [130, 130, 255, 0],
        [1, 1, 1, 0],
      ],
    },
  );
});

test('with more colours, flat areas stay exact and the rest stay close', async () => {
  const flat = [255, 254].map((grey) => [grey, grey, grey]);
  const rgba = picture(30_000, (pixel) => (pixel < 1024 ? [(pixel % 32) * 8, (pixel >> 5) * 8, 90] : flat[pixel % 2]!));
  const { data } = (await writeAndRead(200, 150, [rgba]))[0]!;
  const errors = Array.from(rgba, (value, index) => Math.abs(value - data[index]!));
  expect(new Set(errors.slice(4 * 1024))).toEqual(new Set([0]));
  expect(Math.max(...errors.slice(0, 4 * 1024))).toBeLessThanOrEqual(16);
});
