// The stage as it stands, as an SVG file that needs no stylesheet.
import { escapeUTF8 } from 'entities/escape';
import { plainLine } from '../../../shared/common/text.ts';
import { element, picture } from '../../../shared/reading/exports/svg.ts';

const GEOMETRY = /^(d|points|transform|[xy][12]?|[cdr][xy]|r|width|height)$/;
const STROKE = ['stroke-width', 'stroke-linecap', 'stroke-linejoin', 'stroke-dasharray'];
const TEXT = ['font-size', 'text-anchor'];

type PaintAttributes = Record<string, string>;

/** Browsers compute colours such as `oklab(…)`, which slide programs do not know. Painting a pixel converts them. */
const pixel = document
  .createElement('canvas')
  .getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;

function plainColour(colour: string): string {
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = colour;
  pixel.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha] = pixel.getImageData(0, 0, 1, 1).data;
  if (colour === 'none' || alpha === 0) return 'none';
  return `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0')}`;
}

/** Dashes may be measured against a `pathLength`, which only browsers heed. */
function dashesOf(shape: Element, dashes: string): string {
  if (!(shape instanceof SVGGeometryElement) || !shape.hasAttribute('pathLength')) return dashes;
  const unit = shape.getTotalLength() / shape.pathLength.baseVal;
  return dashes.replace(/[\d.]+/g, (length) => (Number(length) * unit).toFixed(2));
}

function markupOf(shape: Element): string {
  const style = getComputedStyle(shape);
  if (style.display === 'none' || style.visibility === 'hidden' || shape.localName === 'title')
    return '';
  const read = (names: readonly string[]): PaintAttributes =>
    Object.fromEntries(
      names.map((name) => [name, style.getPropertyValue(name).replaceAll('px', '')]),
    );
  const paint = (name: 'fill' | 'stroke'): PaintAttributes => {
    const colour = plainColour(style[name]);
    return { [name]: colour, ...(colour !== 'none' && read([`${name}-opacity`])) };
  };

  const own: PaintAttributes = style.opacity === '1' ? {} : { opacity: style.opacity };
  for (const { name, value } of shape.attributes) if (GEOMETRY.test(name)) own[name] = value;
  const children = Array.from(shape.children, markupOf).join('');
  if (shape.localName === 'svg') return children;
  if (shape.localName === 'g') return children && element('g', own, children);

  const outline = { ...paint('stroke'), ...read(STROKE) };
  outline['stroke-dasharray'] = dashesOf(shape, outline['stroke-dasharray'] ?? 'none');
  if (!(shape instanceof SVGTextElement)) {
    return own.d === '' ? '' : element(shape.localName, { ...own, ...paint('fill'), ...outline });
  }
  const words = escapeUTF8(plainLine(shape.textContent ?? ''));
  const text = {
    ...own,
    ...read(TEXT),
    'font-weight': Number(style.fontWeight) > 500 ? 'bold' : 'normal',
  };
  // A halo is drawn first as a text of its own, because `paint-order` too is only for browsers.
  const halo =
    outline.stroke === 'none' ? '' : element('text', { ...text, ...outline, fill: 'none' }, words);
  return words && halo + element('text', { ...text, ...paint('fill') }, words);
}

export function stagePicture(stage: Element): string {
  const paper = plainColour(getComputedStyle(document.body).backgroundColor);
  const layers = Array.from(stage.querySelectorAll(':scope > svg'), markupOf);
  return [...picture(stage.clientWidth, stage.clientHeight, paper, layers)].join('');
}
