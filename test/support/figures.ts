import { Resvg } from '@resvg/resvg-js';
import { decodeXML } from 'entities';

/** Renders without a browser, and gives the colour at any point as #rrggbb. Text is left out. */
export function rendered(svg) {
  const { pixels, width, height } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  const at = (x, y) => {
    const first = 4 * (Math.round(y) * width + Math.round(x));
    return `#${pixels.toString('hex', first, first + 3)}`;
  };
  const share = (colour) => {
    const wanted = Number.parseInt(`${colour.slice(1)}ff`, 16);
    let count = 0;
    for (let at = 0; at < pixels.length; at += 4) if (pixels.readUInt32BE(at) === wanted) count++;
    return count / (width * height);
  };
  return { width, height, at, share };
}

/** Each text, with its lines joined by spaces. */
export function textsOf(svg) {
  return Array.from(svg.matchAll(/<text[^>]*>(.*?)<\/text>/gs), ([, inside]) =>
    decodeXML(inside.replace(/ ?<\/tspan><tspan[^>]*>/g, ' ').replace(/<[^>]*>/g, '')),
  );
}
