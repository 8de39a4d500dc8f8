import interUrl from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url';
import monoUrl from '@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2?url';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { RunState } from '../store/runState';
import { RunContents } from './RunContents';
import type { Sheet } from './sheet';
import { SheetSvg } from './SheetSvg';

/** Within what every browser allows a canvas. */
const MAX_SIDE_PX = 8000;
const THEMED = ['fill', 'stroke', 'font-family'];
// Names may hold control characters, which XML cannot.
const NOT_XML = /[^\t\n\r -\u{d7ff}\u{e000}-\u{fffd}\u{10000}-\u{10ffff}]/gu;

async function fontFace(family: string, url: string): Promise<string> {
  const base64 = (await (await fetch(url)).bytes()).toBase64();
  return `@font-face{font-family:'${family}';font-weight:100 900;src:url(data:font/woff2;base64,${base64})}`;
}

/** A file has no page around it to supply the theme's variables. */
function resolveTheme(svg: Element): void {
  const theme = getComputedStyle(document.documentElement);
  for (const element of [svg, ...svg.querySelectorAll('*')]) {
    for (const name of THEMED) {
      const variable = /^var\((.+)\)$/.exec(element.getAttribute(name) ?? '')?.[1];
      if (variable) element.setAttribute(name, theme.getPropertyValue(variable));
    }
  }
}

/** A file that needs nothing else: the fonts are inside it. */
export async function svgPicture(sheet: Sheet, run: RunState): Promise<Blob> {
  const fonts = await Promise.all([fontFace('Inter Variable', interUrl), fontFace('JetBrains Mono Variable', monoUrl)]);
  const holder = document.createElement('div');
  const root = createRoot(holder);
  flushSync(() =>
    root.render(
      <SheetSvg sheet={sheet}>
        <RunContents sheet={sheet} run={run} />
        <style>{fonts.join('')}</style>
      </SheetSvg>,
    ),
  );
  const svg = holder.firstElementChild!;
  svg.setAttribute('width', String(sheet.bounds.width));
  svg.setAttribute('height', String(sheet.bounds.height));
  resolveTheme(svg);
  const text = new XMLSerializer().serializeToString(svg).replace(NOT_XML, '\uFFFD');
  root.unmount();
  return new Blob([text], { type: 'image/svg+xml' });
}

export async function rasterPicture(sheet: Sheet, run: RunState, scale: number): Promise<OffscreenCanvas> {
  const image = new Image();
  image.src = URL.createObjectURL(await svgPicture(sheet, run));
  await image.decode();
  const canvas = new OffscreenCanvas(Math.ceil(sheet.bounds.width * scale), Math.ceil(sheet.bounds.height * scale));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas;
}

export async function pngPicture(sheet: Sheet, run: RunState): Promise<Blob> {
  const scale = Math.min(2, MAX_SIDE_PX / Math.max(sheet.bounds.width, sheet.bounds.height));
  return (await rasterPicture(sheet, run, scale)).convertToBlob();
}
