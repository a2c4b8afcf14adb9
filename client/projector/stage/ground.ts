// The layer beneath the messages: islands, walls and cut links.
import { nothing, svg, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { t } from '../../common/language.ts';
import type { Drawing } from './drawing.ts';
import { type Box, crossPath, xy } from './geometry.ts';
import type { Island } from './island.ts';
import type { CrashedRow, Layout, PlacedIsland } from './layout.ts';

function looksOf({ kind, centre }: Island): string {
  return kind === 'circle' ? 'circuit' : centre?.alive ? '' : 'leaderless';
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
  const { layout, words } = drawing;
  const labelled = layout.islands.filter(({ isLabelled }) => isLabelled);
  const sharing = layout.islands.filter(({ key }) => words.shared.has(key));
  const middle = ({ key }: PlacedIsland, { x, y }: Box): TemplateResult =>
    svg`<text class="term shared" x=${x} y=${y + layout.font * 0.34}>${words.shared.get(key)}</text>`;
  return [eachIsland(labelled, drawing, label), eachIsland(sharing, drawing, middle)];
}

function cuts({ layout, routes }: Drawing): TemplateResult {
  let [lines, heads, crosses] = ['', '', ''];
  for (const { seat } of layout.spots.values()) {
    for (const sender of seat.deafTo) {
      const { route, reach } = routes.between(sender, seat.id) ?? {};
      // Across a wall, a cut makes no difference.
      if (!route || reach !== 1) continue;
      lines += route.pathTo(1);
      for (const part of [0.28, 0.8]) heads += route.arrowhead(part, layout.font * 0.8);
      crosses += crossPath(route.at(0.5), layout.font * 0.4);
    }
  }
  return svg`<path class="cut" d=${lines} /><path class="cut-heads" d=${heads} /><path class="deaths" d=${crosses} stroke-width=${layout.font * 0.2} />`;
}

/** Who passes messages to whom. A wall breaks the ring. */
function ringLinks({ layout: { scene, radius }, routes }: Drawing): TemplateResult {
  let [lines, heads] = ['', ''];
  for (const [index, id] of scene.ring.entries()) {
    const way = routes.between(id, scene.ring[(index + 1) % scene.ring.length] ?? id);
    if (way?.reach !== 1) continue;
    lines += way.route.pathTo(1);
    heads += way.route.arrowhead(0.55, radius * 0.4);
  }
  return svg`<path class="links" d=${lines} stroke-width=${radius * 0.1} /><path class="link-heads" d=${heads} />`;
}

function crashedLabel({ x, y, count, isCut }: CrashedRow, font: number): TemplateResult {
  const words = isCut ? t(`${count} crashed…`, `${count} caídos…`) : t('Crashed', 'Caídos');
  return svg`<text class="crashed-label" x=${x} y=${y + font * 0.36}>${words}</text>`;
}

export function drawGround(drawing: Drawing): TemplateResult {
  const { font, isCrowded, crashedRows, walls, islands } = drawing.layout;
  const shown = islands.filter(({ island: { members } }) => !isCrowded || members.length > 0);
  return svg`<g font-size=${font}>
    ${eachIsland(shown, drawing, shape)}
    <path class="wall" d=${walls.map(([from, to]) => `M${xy(from.x, from.y)}L${xy(to.x, to.y)}`).join('')} />
    ${ringLinks(drawing)} ${cuts(drawing)}
    ${crashedRows.map((row) => crashedLabel(row, font))}
  </g>`;
}
