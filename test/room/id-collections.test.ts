import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_IDS } from '../../shared/common/id-set.ts';

const anyId = fc.oneof(fc.nat(6), fc.constant(99_999));

test('an id set never changes, whichever earlier set a later one grows from', () => {
  const change = fc.record({ from: fc.nat(), id: anyId, removes: fc.boolean() });
  fc.assert(
    fc.property(fc.array(change, { minLength: 20 }), (changes) => {
      const made = [{ set: NO_IDS, ids: [] }];
      for (const { from, id, removes } of changes) {
        const { set, ids } = made[from % made.length];
        made.push(
          removes
            ? { set: set.without([id]), ids: ids.filter((each) => each !== id) }
            : { set: set.with(id), ids: [...new Set([...ids, id])] },
        );
      }
      expect(made.map(({ set }) => set.toArray())).toEqual(made.map(({ ids }) => ids));
    }),
  );
});

test('adding an id that is there gives the very same set, so that no change is reported', () => {
  const set = NO_IDS.with(3).with(0);
  expect(set.with(0)).toBe(set);
  expect(set.without([0, 3])).toBe(NO_IDS);
});
