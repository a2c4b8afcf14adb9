import { Problem, text } from '../../../shared/common/text.ts';
import { dataUrlOf } from '../../common/data-url.ts';

/** Sharp on a slide that fills a 4K screen. */
const SCALE = 2;
/** The largest canvas that Safari on a phone or tablet makes. */
const MAX_PIXELS = 4096 * 4096;
const MAX_SIDE = 16_000;
/** Below this the words could not be read. */
const LEAST_SCALE = 0.6;

const TOO_LARGE = text(
  'This picture is too large for a PNG. Choose a shorter part, or save an SVG.',
  'Esta imagen es demasiado grande para un PNG. Elige un tramo más corto o guarda un SVG.',
);

export async function pngOf(svg: string): Promise<Blob> {
  // A very long picture is scaled down, so only its view box tells its true size.
  const [, width = 0, height = 0] = (/viewBox="0 0 (\S+) (\S+)"/.exec(svg) ?? []).map(Number);
  const scale = Math.min(
    SCALE,
    Math.sqrt(MAX_PIXELS / (width * height)),
    MAX_SIDE / Math.max(width, height),
  );
  if (scale < LEAST_SCALE) throw new Problem(TOO_LARGE);
  const image = new Image();
  image.src = dataUrlOf(svg);
  await image.decode();
  const canvas = document.createElement('canvas');
  canvas.width = width * scale;
  canvas.height = height * scale;
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Problem(TOO_LARGE);
  return png;
}
