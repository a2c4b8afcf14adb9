// The layer beneath the messages: islands, walls and cut links.
import { nothing, svg, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { t } from '../../common/language.ts';
import type { Drawing } from './drawing.ts';
import { type Box, crossPath, Route, xy } from './geometry.ts';
import type { Layout, PlacedIsland } from './layout.ts';
import type { Island } from './scene.ts';

function looksOf({ kind, centre }: Island): string {
  return kind === 'ring' ? 'circuit' : centre?.alive ? '' : 'leaderless';
}

function shape(
  { island }: PlacedIsland,
  { x, y, width, height }: Box,
  { scene }: Layout,
): TemplateResult {
  return svg`<ellipse class="land hued ${looksOf(island)}" style="--hue:${scene.hueOf(island.coordinator)}"
    cx=${x.toFixed(1)} cy=${y.toFixed(1)} rx=${width / 2} ry=${height / 2} />`;
}

function label(
  { island }: PlacedIsland,
  { x, y, height }: Box,
  { scene, font }: Layout,
): TemplateResult {
  const { name, note, coordinator } = island;
  return svg`<g class="island hued ${looksOf(island)}" style="--hue:${scene.hueOf(coordinator)}" transform="translate(${xy(x, y - height / 2 - font * 0.4)})">
    <text class="name" y=${note ? -font * 1.15 : 0}>${t(name)}</text>
    ${note ? svg`<text class="note">${t(note)}</text>` : nothing}
  </g>`;
}

function eachIsland(
  islands: readonly PlacedIsland[],
  drawing: Drawing,
  draw: typeof shape,
): unknown {
  return repeat(
    islands,
    ({ key }) => key,
    (placed) => draw(placed, drawing.islands.at(placed.key) ?? placed, drawing.layout),
  );
}

/** These go above the messages, so that no line strikes through a name. */
export function drawIslandLabels(drawing: Drawing): unknown {
  return eachIsland(
    drawing.layout.islands.filter(({ isLabelled }) => isLabelled),
    drawing,
    label,
  );
}

function cuts({ layout, spots }: Drawing): TemplateResult {
  let [lines, heads, crosses] = ['', '', ''];
  for (const { seat } of layout.spots.values()) {
    for (const sender of seat.deafTo) {
      const [from, to] = [spots.at(sender), spots.at(seat.id)];
      if (!from || !to) continue;
      const route = new Route(from, to);
      lines += route.pathTo(1);
      for (const part of [0.28, 0.8]) heads += route.arrowhead(part, layout.font * 0.8);
      crosses += crossPath(route.at(0.5), layout.font * 0.4);
    }
  }
  return svg`<path class="cut" d=${lines} /><path class="cut-heads" d=${heads} /><path class="deaths" d=${crosses} stroke-width=${layout.font * 0.2} />`;
}

/** Who passes messages to whom, also across a wall. */
function ringLinks({ layout: { scene, radius }, spots }: Drawing): TemplateResult {
  let [lines, heads] = ['', ''];
  for (const [index, id] of scene.ring.entries()) {
    const [from, to] = [spots.at(id), spots.at(scene.ring[(index + 1) % scene.ring.length] ?? id)];
    if (!from || !to || from === to) continue;
    const route = new Route(from, to);
    lines += route.pathTo(1);
    heads += route.arrowhead(0.55, radius * 0.4);
  }
  return svg`<path class="links" d=${lines} stroke-width=${radius * 0.1} /><path class="link-heads" d=${heads} />`;
}

export function drawGround(drawing: Drawing): TemplateResult {
  const { font, isCrowded, crashedLabel, walls, islands, scene } = drawing.layout;
  const { length } = scene.crashed;
  const crashedWords = crashedLabel?.isCut
    ? t(`${length} crashed…`, `${length} caídos…`)
    : t('Crashed', 'Caídos');
  const shown = islands.filter(({ island: { members } }) => !isCrowded || members.length > 0);
  return svg`<g font-size=${font}>
    ${eachIsland(shown, drawing, shape)}
    <path class="wall" d=${walls.map(([from, to]) => `M${xy(from.x, from.y)}L${xy(to.x, to.y)}`).join('')} />
    ${ringLinks(drawing)} ${cuts(drawing)}
    ${crashedLabel ? svg`<text class="crashed-label" x=${crashedLabel.x} y=${crashedLabel.y + font * 0.36}>${crashedWords}</text>` : nothing}
  </g>`;
}
