// The layer above the messages, so that no line ever strikes through an id.
import { nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { CROWN_PATH, hueOf } from '../../common/colours.ts';
import { language, t } from '../../common/language.ts';
import type { Drawing } from './drawing.ts';
import { crossPath, dotPath, xy } from './geometry.ts';
import type { Spot } from './layout.ts';
import { conditionOf } from './words.ts';

const SNOWFLAKE = 'M0-.62V.62M-.54-.31.54.31M.54-.31-.54.31';

/** A sign for the condition, which shows even where there is no room for the word. */
function badge({ actor, width }: Spot): TemplateResult | typeof nothing {
  const sign = !actor.alive
    ? svg`<path d=${crossPath({ x: 0, y: 0 }, 0.42)} />`
    : actor.frozen
      ? svg`<path d=${SNOWFLAKE} />`
      : actor.state.doubting && svg`<path d="M-.32-.3a.33.33 0 1 1 .42.33L0 .14M0 .56h0" />`;
  if (!sign) return nothing;
  return svg`<g class="badge" transform="translate(${xy(-width * 0.42, -width * 0.4)}) scale(${width * 0.19})"><circle r="1" />${sign}</g>`;
}

function body(spot: Spot, isCaptioned: boolean, font: number): TemplateResult {
  const { actor, place, width } = spot;
  const radius = width / 2;
  const idSize = radius * ([1.2, 1.12, 0.85, 0.66][String(actor.id).length - 1] ?? 0.54);
  const isCrowned = place === 'centre' || place === 'lone';
  return svg`<circle class="halo" r=${radius * 1.36} />
    <circle class="body" r=${radius} stroke-width=${Math.max(1.5, radius * 0.1)} pathLength="32" />
    <text class="id" font-size=${place === 'crashed' && actor.id < 100 ? radius * 1.1 : idSize} dy=".36em">${actor.id}</text>
    ${isCrowned ? svg`<path class="crown" d=${CROWN_PATH} transform="translate(0 ${-radius * 0.98}) scale(${radius * 0.52} ${radius * 0.45})" />` : nothing}
    ${place === 'crashed' ? nothing : badge(spot)}
    ${isCaptioned ? svg`<text class="condition" y=${width * 0.6 + font * 0.82}>${conditionOf(actor)}</text>` : nothing}`;
}

function process(spot: Spot, { layout, words, spots, selection }: Drawing): TemplateResult {
  const { id, alive, frozen, state } = spot.actor;
  const { x, y } = spots.at(id) ?? spot;
  const role = state.coordinator === id ? t('coordinator', 'coordinador') : t('member', 'miembro');
  const condition = conditionOf(spot.actor);
  const isCaptioned = words.captioned.has(id);
  const looks = `${spot.place} ${alive ? state.status : 'dead'} ${frozen ? 'frozen' : ''}`;
  const name = `${t('Process', 'Proceso')} ${id}, ${role}, ${t('group', 'grupo')} ${state.group}${condition && `, ${condition}`}`;
  return svg`<g class="process hued ${looks}" style="--hue:${hueOf(state.coordinator)}" transform="translate(${xy(x, y)})"
    role="button" tabindex="0" data-id=${id} aria-label=${name} aria-pressed=${selection.has(id)}>
    ${guard([looks, condition, spot.width, isCaptioned, layout.font, language], () => body(spot, isCaptioned, layout.font))}
  </g>`;
}

/** One path for each colour, however many processes there are. */
function dots(crowd: readonly Spot[], { layout, spots, selection }: Drawing): TemplateResult {
  const paths = new Map<string, string>();
  let [selected, dead] = ['', ''];
  for (const spot of crowd) {
    const { id, alive, state } = spot.actor;
    const at = spots.at(id) ?? spot;
    const hue = hueOf(state.coordinator);
    if (alive) paths.set(hue, (paths.get(hue) ?? '') + dotPath(at));
    else dead += crossPath(at, layout.radius * 0.7);
    if (selection.has(id)) selected += dotPath(at);
  }
  return svg`<path class="selected-dots" d=${selected} stroke-width=${layout.radius * 2.8} />
    <path class="deaths" d=${dead} stroke-width="2" />
    ${[...paths].map(([hue, path]) => svg`<path class="dots hued" style="--hue:${hue}" d=${path} stroke-width=${layout.radius * 1.6} />`)}`;
}

export function drawProcesses(drawing: Drawing): TemplateResult {
  const { font, isCrowded, spots } = drawing.layout;
  const isDot = ({ place }: Spot): boolean => isCrowded && (place === 'ring' || place === 'lone');
  // In order of id, so that a process keeps its element, and with it the keyboard's focus.
  const all = [...spots.values()].sort((one, other) => one.actor.id - other.actor.id);
  const figures = all.filter((spot) => !isDot(spot));
  const draw = (spot: Spot): TemplateResult => process(spot, drawing);
  return svg`<g font-size=${font}>
    ${dots(all.filter(isDot), drawing)} ${repeat(figures, ({ actor }) => actor.id, draw)}
  </g>`;
}
