type Rgb = readonly [red: number, green: number, blue: number];

export interface Palette {
  readonly colours: readonly Rgb[];
  /** For each pixel value, the nearest of the colours. */
  readonly indexOf: ReadonlyMap<number, number>;
}

function distance(a: Rgb, b: Rgb): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;
}

/**
 * Picks up to `size` of the pixels' own colours, each time the one that is worst served so far. Flat areas therefore
 * keep their exact colour, where a quantiser made for photographs would leave a trail behind each dot.
 * A pixel has red in its lowest byte.
 */
export function paletteOf(pixels: readonly number[], size: number): Palette {
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const shades = Array.from(counts, ([pixel, count]) => {
    const rgb: Rgb = [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
    return { pixel, rgb, count, index: 0, error: count * distance([0, 0, 0], [256, 256, 256]) };
  });

  const colours: Rgb[] = [];
  while (colours.length < Math.min(size, shades.length)) {
    const { rgb } = shades.reduce((worst, shade) => (shade.error > worst.error ? shade : worst));
    for (const shade of shades) {
      const error = shade.count * distance(shade.rgb, rgb);
      if (error < shade.error) Object.assign(shade, { error, index: colours.length });
    }
    colours.push(rgb);
  }
  return { colours, indexOf: new Map(shades.map(({ pixel, index }) => [pixel, index])) };
}
