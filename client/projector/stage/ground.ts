// The layer beneath the messages: islands, walls and cut links.
import { nothing, svg, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { hueOf } from '../../common/colours.ts';
import { t } from '../../common/language.ts';
import type { Drawing } from './drawing.ts';
import { type Box, crossPath, Route, xy } from './geometry.ts';
import type { PlacedIsland } from './layout.ts';
import { islandName } from './words.ts';

function island(placed: PlacedIsland, { x, y, width, height }: Box, font: number): TemplateResult {
  const { note, centre, coordinator } = placed.island;
  const top = -height / 2 - font * 0.4;
  return svg`<g class="island hued ${centre?.alive ? '' : 'leaderless'}" style="--hue:${hueOf(coordinator)}" transform="translate(${xy(x, y)})">
    <ellipse rx=${width / 2} ry=${height / 2} />
    ${
      placed.isLabelled
        ? svg`<g transform="translate(${xy(0, top)})">
      <text class="name" y=${note ? -font * 1.15 : 0}>${islandName(placed.island)}</text>
      <text class="note">${note ? t(note) : nothing}</text></g>`
        : nothing
    }
  </g>`;
}

function cuts({ layout, spots }: Drawing): TemplateResult {
  let [lines, heads, crosses] = ['', '', ''];
  for (const { actor } of layout.spots.values()) {
    for (const sender of actor.deafTo) {
      const [from, to] = [spots.at(sender), spots.at(actor.id)];
      if (!from || !to) continue;
      const route = new Route(from, to);
      lines += route.pathTo(1);
      for (const part of [0.28, 0.8]) heads += route.arrowhead(part, layout.font * 0.8);
      crosses += crossPath(route.at(0.5), layout.font * 0.4);
    }
  }
  return svg`<path class="cut" d=${lines} /><path class="cut-heads" d=${heads} /><path class="deaths" d=${crosses} stroke-width=${layout.font * 0.2} />`;
}

export function drawGround(drawing: Drawing): TemplateResult {
  const { font, isCrowded, crashedLabel, walls, islands } = drawing.layout;
  const shown = islands.filter(({ island: { members } }) => !isCrowded || members.length > 0);
  const draw = (placed: PlacedIsland): TemplateResult =>
    island(placed, drawing.islands.at(placed.key) ?? placed, font);
  return svg`<g font-size=${font}>
    ${repeat(shown, ({ key }) => key, draw)}
    <path class="wall" d=${walls.map(([from, to]) => `M${xy(from.x, from.y)}L${xy(to.x, to.y)}`).join('')} />
    ${cuts(drawing)}
    ${crashedLabel ? svg`<text class="crashed-label" x=${crashedLabel.x} y=${crashedLabel.y} dy=".36em">${t('Crashed', 'Caídos')}</text>` : nothing}
  </g>`;
}
