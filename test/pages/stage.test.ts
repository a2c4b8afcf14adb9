// The stage's geometry, without a browser.
import { expect, test } from 'vitest';
import { HUES } from '../../client/common/colours.ts';
import { arrowsOf, focusedOn } from '../../client/projector/stage/arrows.ts';
import { isCramped, layOut } from '../../client/projector/stage/layout.ts';
import { Routes } from '../../client/projector/stage/routes.ts';
import { sceneOf } from '../../client/projector/stage/scene.ts';
import { LESSONS } from '../../shared/course/simulation/lessons.ts';
import { Replay } from '../../shared/reading/history/replay.ts';
import { summaryOf } from '../../shared/reading/narration/summary.ts';
import { HUE_COUNT } from '../../shared/running/room/groups.ts';
import { range, simulate } from '../support/simulate.ts';

const SMALL = { width: 610, height: 580, font: 15 };
const PHONE = { width: 344, height: 320, font: 15 };
const CANVASES = [SMALL, { width: 1260, height: 780, font: 24 }];

const settled = (algorithm, size, ...steps) =>
  simulate({ algorithm, groups: [range(1, size).reverse()], steps }).history;
const lastPicture = (history) => new Replay(history).at(history.end);
const layoutOf = ({ world, guide }, canvas = SMALL) => layOut(sceneOf(world, guide), canvas);
const routesIn = (layout) => new Routes(layout, () => undefined);
const labelsOf = (picture) =>
  layoutOf(picture).islands.map(({ island }) => [island.name.en, island.note?.en]);
const placesIn = ({ spots }) =>
  JSON.stringify(Array.from(spots, ([id, { x, y, width }]) => [id, x, y, width]));

/** Each different layout in the course of a run. */
function* layoutsIn(history, canvas) {
  const [replay, seen] = [new Replay(history), new Set()];
  for (let time = 0; time <= history.end; time += 500) {
    const layout = layoutOf(replay.at(time), canvas);
    if (!seen.has(placesIn(layout))) yield layout;
    seen.add(placesIn(layout));
  }
}

function crosses(one, other, [start, end]) {
  const [across, along] = start.x === end.x ? 'xy' : 'yx';
  const isBeside = one[along] >= start[along] && one[along] <= end[along];
  return isBeside && one[across] < start[across] !== other[across] < start[across];
}

function faultsIn(layout, { width, height }) {
  const [routes, spots, faults] = [routesIn(layout), [...layout.spots.values()], []];
  for (const from of spots.filter(({ seat }) => seat.alive)) {
    for (const to of spots.filter((spot) => spot !== from)) {
      const { route, reach } = routes.between(from.seat.id, to.seat.id);
      const points = range(0, 40).map((step) => route.at((reach * step) / 40));
      const fault = (words) => faults.push(`${from.seat.id} to ${to.seat.id} ${words}`);
      for (const spot of spots.filter((each) => each !== from && each !== to)) {
        if (points.some(({ x, y }) => (x - spot.x) ** 2 + (y - spot.y) ** 2 < spot.width ** 2 / 4))
          fault(`touches ${spot.seat.id}`);
      }
      if (
        layout.walls.some((wall) => points.some((at, i) => i && crosses(points[i - 1], at, wall)))
      )
        fault('crosses a wall');
      if (points.some(({ x, y }) => x < 0 || y < 0 || x > width || y > height))
        fault('leaves the stage');
      if (from.seat.side === to.seat.side && to.seat.alive && reach < 1) fault('stops short');
    }
  }
  return faults;
}

test.each(['invitation', 'bully'])(
  '%s: with up to 12 processes, no arrow touches a third process or crosses a wall',
  (algorithm) => {
    for (const size of range(3, 12)) {
      const sides = (count) =>
        range(1, count).map((side) => range(1, size).filter((id) => id % count === side - 1));
      const steps = [
        { partition: sides(2) },
        'heal',
        { crash: size },
        { partition: sides(3) },
        'heal',
      ];
      const history = settled(
        algorithm,
        size,
        ...steps.flatMap((step) => [step, { wait: 12_000 }]),
      );
      for (const canvas of CANVASES) {
        const faults = Array.from(layoutsIn(history, canvas), (each) =>
          faultsIn(each, canvas),
        ).flat();
        expect(faults, `${size} processes, ${canvas.width} wide`).toEqual([]);
      }
    }
  },
);

test('a message that set out before the wall was there dies at it', () => {
  const history = settled(
    'bully',
    3,
    { initiate: 1 },
    { wait: 100 },
    { partition: [[1, 2], [3]] },
    { wait: 100 },
  );
  const picture = lastPicture(history);
  const arrows = arrowsOf(picture, routesIn(layoutOf(picture)), false);
  expect(arrows.map(({ to, reach }) => [to, reach < 1])).toEqual([
    [2, false],
    [3, true],
  ]);
});

test('a message that a wall has stopped is not left in mid-air when the wall goes', () => {
  const picture = lastPicture(
    settled('bully', 3, { partition: [[1, 2], [3]] }, { initiate: 1 }, { wait: 300 }, 'heal'),
  );
  expect(arrowsOf(picture, routesIn(layoutOf(picture)), false).map(({ to }) => to)).toEqual([2]);
});

test('only the arrows from or to a caption’s actors stand out', () => {
  const picture = lastPicture(settled('bully', 4, { initiate: [1, 3] }, { wait: 100 }));
  const arrows = focusedOn(new Set([3]), arrowsOf(picture, routesIn(layoutOf(picture)), false));
  expect(arrows.map(({ flight, to, looks }) => `${flight.from} ${to} ${looks}`)).toEqual([
    '1 2 aside',
    '1 3 plain',
    '1 4 aside',
    '3 4 plain',
  ]);
});

test.each(['bully', 'ring', 'raft'])('%s: processes move only when a wall does', (algorithm) => {
  const failover = [{ crash: 7 }, { wait: 20_000 }, { start: 7 }, { wait: 20_000 }];
  const history = settled(
    algorithm,
    7,
    { wait: 1000 },
    ...failover,
    { partition: [[1, 2], range(3, 7)] },
    ...failover,
  );
  const [whole, ...split] = layoutsIn(history, SMALL);
  expect(split).toHaveLength(1);
  const [{ x, y }] = whole.islands;
  const turnOf = (spot) => (Math.atan2(spot.x - x, y - spot.y) + 2 * Math.PI) % (2 * Math.PI);
  const clockwise = [...whole.spots.values()].sort((one, other) => turnOf(one) - turnOf(other));
  expect(clockwise.map(({ seat }) => seat.id)).toEqual(
    algorithm === 'ring' ? history.world.enrolled : range(1, 7),
  );
});

test('when a split heals, the islands keep the order of its sides until they have merged', () => {
  const partition = [range(4, 6), range(1, 3)];
  const steps = [{ partition }, 'settle', 'heal', 'settle', { crash: 6 }, { until: 'invite' }];
  const history = settled('invitation', 6, ...steps);
  const [replay, orders] = [new Replay(history), []];
  let scene = layoutOf(replay.at(0)).scene;
  for (let time = 0; time < history.end + 100; time += 100) {
    const { world, guide } = replay.at(Math.min(time, history.end));
    scene = sceneOf(world, guide, scene);
    orders.push(scene.sides.map(({ islands }) => islands.map((it) => it.coordinator)).join('|'));
  }
  expect(orders).toEqual(expect.arrayContaining(['6|3', '6,3', '6']));
  expect(orders).not.toContain('3,6');
  expect(orders.at(-1)).toBe('1,2,3,4,5');
});

test('a leader with a minority is said to be from before the wall, but only if there is one', () => {
  const walled = lastPicture(
    settled(
      'raft',
      5,
      {
        partition: [
          [1, 2, 3],
          [4, 5],
        ],
      },
      'settle',
    ),
  );
  expect(labelsOf(walled)).toEqual([
    [expect.stringMatching(/^Led by P[123]$/), undefined],
    ['Led by P5', 'from before the split'],
  ]);
  expect(summaryOf(walled.world, walled.guide).en).toContain('P5 was elected before the split');
  const bereft = lastPicture(settled('raft', 5, { crash: [1, 2, 3] }, 'settle'));
  expect(labelsOf(bereft)).toEqual([['Led by P5', undefined]]);
});

test('a split vote is named once no candidate can win, and not before', () => {
  const after = (wait) =>
    lastPicture(settled('raft', 5, { crash: [4, 5] }, { initiate: [1, 2] }, { wait }));
  expect(labelsOf(after(700))).toEqual([['No leader', 'split vote']]);
  const { world, guide } = after(2000);
  expect(summaryOf(world, guide).en).toContain('The vote is split between P1 and P2');
  const open = lastPicture(settled('raft', 5, { crash: 5 }, { initiate: [1, 2] }, { wait: 700 }));
  expect(labelsOf(open)).toEqual([['No leader', undefined]]);
});

test('no two groups share a colour while one is free, and the larger keeps its own', () => {
  const groups = [[8], [29, 2, 3], [15, 4], [22], [5], [12]];
  const { history } = simulate({ algorithm: 'invitation', groups, steps: [{ wait: 1 }] });
  const { hueOf } = layoutOf(lastPicture(history)).scene;
  expect(new Set(groups.map(([id]) => hueOf(id))).size).toBe(groups.length);
  expect(hueOf(29)).toBe(HUES[1]);
  expect(HUES).toHaveLength(HUE_COUNT);
});

test('on a phone, the labels of a split class give way before its processes do', () => {
  const partition = [[1, 2], range(3, 12), range(13, 20)];
  for (const { radius, spots } of layoutsIn(
    settled('invitation', 20, { partition }, 'settle'),
    PHONE,
  )) {
    expect(radius).toBeGreaterThan(4);
    for (const { x, y, region } of spots.values()) {
      expect(Math.abs(x - region.x)).toBeLessThan(region.width / 2);
      expect(Math.abs(y - region.y)).toBeLessThan(region.height / 2);
    }
  }
});

/** The stage of a 1024×768 screen, with the rules beside it and without. */
const [BESIDE_RULES, ALONE] = [534, 996].map((width) => ({ width, height: 576, font: 15 }));

test.each(['invitation', 'bully', 'raft'])(
  '%s: 40 processes in three have ids of 14 px or more',
  (algorithm) => {
    for (const sizes of [
      [13, 13, 14],
      [38, 1, 1],
      [1, 38, 1],
      [30, 5, 5],
      [19, 2, 19],
    ]) {
      const ids = range(1, 40);
      const partition = sizes.map((size) => ids.splice(0, size));
      // Only islands move in an election.
      const wait = algorithm === 'invitation' ? 12_000 : 500;
      const history = settled(algorithm, 40, { partition }, { crash: 2 }, { wait });
      const all = [...layoutsIn(history, ALONE)].flatMap(({ spots }) => [...spots.values()]);
      // An id of two digits is 0.56 of its process's width.
      expect(0.56 * Math.min(...all.map(({ width }) => width))).toBeGreaterThanOrEqual(14);
    }
  },
);

test('no lesson makes the rules fold away at 1024×768, and 40 processes in three do', () => {
  const folds = (history) =>
    [...layoutsIn(history, BESIDE_RULES)].some((each) => isCramped(each, BESIDE_RULES));
  expect(
    [...LESSONS].filter(([, source]) => folds(simulate(source).history)).map(([name]) => name),
  ).toEqual([]);
  expect(
    folds(
      settled(
        'invitation',
        40,
        { partition: [range(1, 30), range(31, 35), range(36, 40)] },
        { wait: 12_000 },
      ),
    ),
  ).toBe(true);
});

test('when 29 processes act at once, the stage follows one of them', () => {
  const bully = lastPicture(
    settled('bully', 30, { crash: 30 }, { until: 'election' }, { wait: 100 }),
  );
  const bold = arrowsOf(bully, routesIn(layoutOf(bully)), false).filter(
    ({ looks }) => looks === 'plain',
  );
  // P1 writes to everyone above it, and so has the most to say.
  expect(bold.map(({ flight, to }) => [flight.from, to])).toEqual(
    range(2, 30).map((id) => [1, id]),
  );
  const { scene } = layoutOf(
    lastPicture(settled('invitation', 30, { crash: 30 }, { until: 'invite' })),
  );
  expect([...scene.outranked]).toEqual(range(1, 28));
  const alone = simulate({ algorithm: 'invitation', processes: 30, steps: [{ wait: 1 }] }).history;
  expect(layoutOf(lastPicture(alone)).scene.outranked.size).toBe(0);
});

test('among many that act at once, the stage follows the process that it is given', () => {
  const picture = lastPicture(
    settled('bully', 30, { crash: 30 }, { until: 'election' }, { wait: 100 }),
  );
  const bold = arrowsOf(picture, routesIn(layoutOf(picture)), false, null, 27).filter(
    ({ looks }) => looks === 'plain',
  );
  expect(bold.map(({ flight, to }) => `${flight.from} ${to}`)).toEqual(['27 28', '27 29', '27 30']);
});

test.each(['invitation', 'bully', 'ring', 'raft'])(
  '%s: at 1920×1080, a very uneven split keeps its labels at 24 px',
  (algorithm) => {
    for (const partition of [
      [range(1, 28), [29], [30]],
      [[1], range(2, 29), [30]],
      [range(1, 29), [30]],
    ]) {
      const history = settled(algorithm, 30, { partition }, { wait: 100 });
      expect(layoutOf(lastPicture(history), CANVASES[1]).font).toBe(24);
    }
  },
);
