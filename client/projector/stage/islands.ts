// The layer that changes only when beliefs do: islands, walls and processes.
import { nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Id } from '../../../shared/room/ids.ts';
import { CROWN_PATH, hueOf } from '../../common/colours.ts';
import { language, t } from '../../common/language.ts';
import { type Box, crossPath, dotPath, Route, xy } from './geometry.ts';
import type { Glide } from './glide.ts';
import type { Layout, Shore, Spot } from './layout.ts';
import { conditionOf, islandName, type Words } from './words.ts';

export interface Cast {
  readonly layout: Layout;
  readonly words: Words;
  readonly spots: Glide<Id>;
  readonly shores: Glide<string>;
  readonly selection: ReadonlySet<Id>;
}

const SNOWFLAKE = 'M0-.62V.62M-.54-.31.54.31M.54-.31-.54.31';

function island(shore: Shore, { x, y, width, height }: Box, font: number): TemplateResult {
  const { note, centre, coordinator } = shore.island;
  const top = -height / 2 - font * 0.4;
  return svg`<g class="island hued ${centre?.alive ? '' : 'leaderless'}" style="--hue:${hueOf(coordinator)}" transform="translate(${xy(x, y)})">
    <ellipse rx=${width / 2} ry=${height / 2} />
    ${
      shore.isLabelled
        ? svg`<g transform="translate(${xy(0, top)})">
      <text class="name" y=${note ? -font * 1.15 : 0}>${islandName(shore.island)}</text>
      <text class="note">${note ? t(note) : nothing}</text></g>`
        : nothing
    }
  </g>`;
}

/** A sign for the condition, which shows even where there is no room for the word. */
function badge({ actor, width }: Spot): TemplateResult | typeof nothing {
  const sign = !actor.alive
    ? svg`<path d=${crossPath({ x: 0, y: 0 }, 0.42)} />`
    : actor.frozen
      ? svg`<path d=${SNOWFLAKE} />`
      : actor.state.doubting && svg`<path d="M-.32-.3a.33.33 0 1 1 .42.33L0 .14M0 .56h0" />`;
  if (!sign) return nothing;
  return svg`<g class="badge" transform="translate(${xy(width * 0.4, -width * 0.38)}) scale(${width * 0.19})"><circle r="1" />${sign}</g>`;
}

function body(spot: Spot, isCaptioned: boolean, font: number): TemplateResult {
  const { actor, place, width } = spot;
  const radius = width / 2;
  const idSize = radius * ([1.2, 1.12, 0.85, 0.66][String(actor.id).length - 1] ?? 0.54);
  const isCrowned = place === 'centre' || place === 'lone';
  return svg`<circle class="halo" r=${radius * 1.36} />
    <circle class="body" r=${radius} stroke-width=${Math.max(1.5, radius * 0.1)} pathLength="32" />
    <text class="id" font-size=${place === 'fallen' && actor.id < 100 ? radius * 1.1 : idSize} dy=".36em">${actor.id}</text>
    ${isCrowned ? svg`<path class="crown" d=${CROWN_PATH} transform="translate(0 ${-radius * 0.98}) scale(${radius * 0.52} ${radius * 0.45})" />` : nothing}
    ${place === 'fallen' ? nothing : badge(spot)}
    ${isCaptioned ? svg`<text class="condition" y=${width * 0.6 + font * 0.82}>${conditionOf(actor)}</text>` : nothing}`;
}

function process(spot: Spot, { layout, words, spots, selection }: Cast): TemplateResult {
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
function dots(crowd: readonly Spot[], { layout, spots, selection }: Cast): TemplateResult {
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

function cuts({ layout, spots }: Cast): TemplateResult {
  let [lines, heads, crosses] = ['', '', ''];
  for (const { actor } of layout.spots.values()) {
    for (const sender of actor.deafTo) {
      const [from, to] = [spots.at(sender), spots.at(actor.id)];
      if (!from || !to) continue;
      const route = new Route(from, to);
      lines += route.pathTo(1);
      heads += route.arrowhead(1, layout.font * 0.7);
      crosses += crossPath(route.at(0.5), layout.font * 0.4);
    }
  }
  return svg`<path class="cut" d=${lines} /><path class="cut-heads" d=${heads} /><path class="deaths" d=${crosses} stroke-width=${layout.font * 0.2} />`;
}

export function drawIslands(cast: Cast): TemplateResult {
  const { layout, shores } = cast;
  const { font, isCrowded, fallenLabel, walls } = layout;
  const isDot = ({ place }: Spot): boolean => isCrowded && (place === 'ring' || place === 'lone');
  // In order of id, so that a process keeps its element, and with it the keyboard's focus.
  const all = [...layout.spots.values()].sort((one, other) => one.actor.id - other.actor.id);
  const shown = layout.shores.filter(({ island: { members } }) => !isCrowded || members.length > 0);
  return svg`<g font-size=${font}>
    ${repeat(
      shown,
      ({ key }) => key,
      (shore) => island(shore, shores.at(shore.key) ?? shore, font),
    )}
    <path class="wall" d=${walls.map(([from, to]) => `M${xy(from.x, from.y)}L${xy(to.x, to.y)}`).join('')} />
    ${cuts(cast)}
    ${dots(all.filter(isDot), cast)}
    ${repeat(
      all.filter((spot) => !isDot(spot)),
      ({ actor }) => actor.id,
      (spot) => process(spot, cast),
    )}
    ${fallenLabel ? svg`<text class="fallen-label" x=${fallenLabel.x} y=${fallenLabel.y} dy=".36em">${t('Crashed', 'Caídos')}</text>` : nothing}
  </g>`;
}
