// The layer that changes with every frame: messages and countdowns, as a handful of paths.
import { svg, type TemplateResult } from 'lit';
import type { Id } from '../../../shared/common/ids.ts';
import { isRoutine } from '../../../shared/history/events.ts';
import { AFTERGLOW_MS, type Picture, type Trip } from '../../../shared/history/replay.ts';
import type { Drawing } from './drawing.ts';
import { contains, crossPath, dotPath, Route, xy } from './geometry.ts';

/** One message on its way to one receiver. */
export interface Leg {
  readonly trip: Trip;
  readonly to: Id;
  readonly route: Route;
  /** The share of the route that it will cover. */
  readonly reach: number;
}

/** Past this many, an even sample of the messages looks the same and costs less. */
const MAX_LEGS = 320;
const MAX_WITH_TRAILS = 64;
/** With little or no delay, a message still shows for this long. */
const SHORTEST_SHOWING_MS = 250;

function reachOf(trip: Trip, route: Route, { layout }: Drawing): number {
  const region = layout.spots.get(trip.from)?.region;
  if (trip.lost !== 'wall' || !region) return trip.lost ? 0.5 : 1;
  let [inside, outside] = [0, 1];
  while (outside - inside > 0.01) {
    const middle = (inside + outside) / 2;
    if (contains(region, route.at(middle))) inside = middle;
    else outside = middle;
  }
  return inside > 0.98 ? 0.5 : inside;
}

export function legsOf({ trips, time }: Picture, drawing: Drawing, withRoutine: boolean): Leg[] {
  const shown = trips.filter(({ kind, sentAt, due, lost, missed }) => {
    if (isRoutine(kind) && !withRoutine) return false;
    return (
      time <=
      (missed
        ? due + AFTERGLOW_MS
        : Math.max(due + (lost ? AFTERGLOW_MS / 2 : 0), sentAt + SHORTEST_SHOWING_MS))
    );
  });
  const total = shown.reduce((count, { to }) => count + to.length, 0);
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(total / MAX_LEGS)));
  const legs: Leg[] = [];
  for (const trip of shown) {
    const from = drawing.spots.at(trip.from);
    for (const to of trip.to) {
      const hasArrived = time > trip.due && trip.missed && !trip.missed.has(to);
      const end = (trip.from + to) % stride === 0 && !hasArrived && drawing.spots.at(to);
      if (!from || !end) continue;
      const route = new Route(from, end);
      legs.push({ trip, to, route, reach: reachOf(trip, route, drawing) });
    }
  }
  return legs;
}

export function drawMessages(
  legs: readonly Leg[],
  time: number,
  { layout }: Drawing,
): TemplateResult {
  const size = Math.max(6, Math.min(layout.font, layout.radius * 0.62));
  const hasTrails = legs.length <= MAX_WITH_TRAILS || !layout.isCrowded;
  let [ways, trails, heads, deaths, specks, faintDeaths] = ['', '', '', '', '', ''];
  for (const { trip, to, route, reach } of legs) {
    const flown = time >= trip.due ? 1 : (time - trip.sentAt) / (trip.due - trip.sentAt);
    // It starts clear of its sender, so that a pause at the moment of sending shows it.
    const start = Math.min(0.35, (2.6 * size) / route.length);
    const part = Math.min(reach, start + (1 - start) * flown);
    const isDead = part >= reach && (trip.lost || trip.missed?.has(to));
    if (isRoutine(trip.kind)) {
      if (isDead) faintDeaths += crossPath(route.at(part), size * 0.25);
      else if (layout.isCrowded) specks += dotPath(route.at(part));
      else specks += route.arrowhead(part, size * 0.5);
      continue;
    }
    if (isDead) deaths += crossPath(route.at(part), size * 0.45);
    else heads += route.arrowhead(part, size);
    if (!hasTrails) continue;
    ways += route.pathTo(reach);
    trails += route.pathTo(part);
  }
  return svg`<path class="specks" d=${specks} stroke-width=${layout.isCrowded ? 4 : 1} /><path class="deaths faint" d=${faintDeaths} stroke-width=${size * 0.12} />
    <path class="ways" d=${ways} /><path class="trails" d=${trails} stroke-width=${size * 0.15} />
    <path class="heads" d=${heads} /><path class="deaths" d=${deaths} stroke-width=${size * 0.24} />`;
}

/** Each member's arc is the time left before it gives up on its coordinator. */
export function drawCountdowns(
  { time, world }: Picture,
  { layout, spots }: Drawing,
): TemplateResult {
  let [calm, urgent] = ['', ''];
  for (const id of layout.isCrowded ? [] : layout.spots.keys()) {
    const [seat, at] = [world.seats.get(id), spots.at(id)];
    if (!seat?.alive || seat.frozen || !seat.timers?.suspect || !at) continue;
    const left =
      (seat.timers.suspect - (time - seat.timersAt)) / world.settings.timing.suspectAfter;
    const angle = 2 * Math.PI * Math.max(0, Math.min(0.999, left));
    const radius = at.width * 0.59;
    const end = xy(at.x + radius * Math.sin(angle), at.y - radius * Math.cos(angle));
    const arc = `M${xy(at.x, at.y - radius)}A${xy(radius, radius)} 0 ${Number(angle > Math.PI)} 1 ${end}`;
    if (seat.state?.doubting) urgent += arc;
    else calm += arc;
  }
  return svg`<path class="arcs" d=${calm} stroke-width=${layout.radius * 0.08} /><path class="arcs urgent" d=${urgent} stroke-width=${layout.radius * 0.16} />`;
}
