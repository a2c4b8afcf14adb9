// Drives the pure state machine by hand.
import { start, startSettled } from '../../shared/algorithms/invitation-tuned/recovery.ts';
import { step } from '../../shared/algorithms/invitation-tuned/step.ts';
import { DEFAULT_SETTINGS } from '../../shared/room/settings.ts';

export const CONFIG = { priority: 'highest-id', timing: DEFAULT_SETTINGS.timing };

export const alone = (id, counter = 0) => start(id, CONFIG, counter).state;
export const inGroup = (id, roster) => startSettled(id, CONFIG, roster).state;
export const receive = (state, from, message) => step(state, { type: 'message', from, message });
export const fire = (state, name, extra = {}) =>
  step(state, { type: 'timer', timer: { name, ...extra } });

export const invitation = (group, leaving) => ({ kind: 'invite', group, leaving, task: 'main' });

/** What an outcome sends, as [kind, receivers]. */
export function sent({ send = [] }) {
  return send.filter(({ to }) => to.length > 0).map(({ to, message }) => [message.kind, to]);
}
