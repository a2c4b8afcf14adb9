// The words on the stage, and the space that they take, so that no two collide.
import type { Id } from '../../../shared/common/ids.ts';
import { t } from '../../common/language.ts';
import { type Box, contains, overlap } from './geometry.ts';
import type { Layout, PlacedIsland, Spot } from './layout.ts';
import type { Actor, Island } from './scene.ts';

/** On a fuller ring only some words would fit, which misleads more than signs alone. */
const MAX_WITH_WORDS = 8;

const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
ruler.font = '600 100px system-ui, sans-serif';

export function widthOf(words: string, font: number): number {
  return (ruler.measureText(words).width * font) / 100;
}

export function islandName({ group }: Island): string {
  return `${t('Group', 'Grupo')} ${group}`;
}

export function conditionOf({ alive, frozen, state }: Actor): string {
  if (!alive) return t('crashed', 'caído');
  if (frozen) return t('frozen', 'congelado');
  if (state.doubting) return t(`doubts ${state.coordinator}`, `duda de ${state.coordinator}`);
  if (state.status === 'election') return t('electing', 'en elección');
  return state.status === 'reorganization' ? t('joining', 'uniéndose') : '';
}

function labelBox({ island, x, y, height }: PlacedIsland, font: number): Box {
  const lines = island.note ? [islandName(island), t(island.note)] : [islandName(island)];
  const tall = lines.length * font * 1.15;
  const width = Math.max(...lines.map((line) => widthOf(line, font)));
  return { x, y: y - height / 2 - font * 0.15 - tall / 2, width, height: tall };
}

/** The room that a process takes, with its crown. */
export function bodyBox({ x, y, width, height }: Box, { place }: Spot): Box {
  const crown = place === 'centre' || place === 'lone' ? height * 0.3 : 0;
  return { x, y: y - crown / 2, width: width * 1.05, height: height * 1.05 + crown };
}

export interface Words {
  /** The processes whose condition there is room to spell out. */
  readonly captioned: Set<Id>;
  readonly taken: Box[];
}

export function placeWords({ spots, islands, font, isCrowded }: Layout): Words {
  const labels = islands
    .filter(({ isLabelled }) => isLabelled)
    .map((placed) => labelBox(placed, font));
  const drawn = [...spots.values()].filter(({ place }) => !isCrowded || place === 'centre');
  const words: Words = { captioned: new Set(), taken: labels };
  const bodies = drawn.map((spot) => bodyBox(spot, spot));
  const packed = new Set(
    islands.flatMap(({ island: { members } }) =>
      members.length > MAX_WITH_WORDS ? members.map(({ id }) => id) : [],
    ),
  );
  const urgency = ({ place, actor }: Spot): number =>
    Number(place !== 'ring') + Number(!actor.alive);
  for (const spot of drawn.toSorted((one, other) => urgency(other) - urgency(one))) {
    const { alive, frozen, id } = spot.actor;
    const condition = spot.place === 'crashed' ? '' : conditionOf(spot.actor);
    if (!condition || (packed.has(id) && alive && !frozen)) continue;
    const box = {
      x: spot.x,
      y: spot.y + spot.height * 0.6 + font * 0.5,
      width: widthOf(condition, font),
      height: font * 0.9,
    };
    const isFree = (boxes: Box[]): boolean => boxes.every((other) => overlap(box, other) === 0);
    const isOnStage = [-0.5, 0.5].every((half) =>
      contains(spot.region, { x: box.x + half * box.width, y: box.y + box.height / 2 }),
    );
    if (!isOnStage || !isFree(words.taken) || !isFree(bodies)) continue;
    words.captioned.add(id);
    words.taken.push(box);
  }
  return words;
}
