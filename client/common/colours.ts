import type { Id } from '../../shared/common/ids.ts';

/** Each carries white text, and neighbours differ most. Red is kept for faults. */
const HUES = [
  '#00709a',
  '#0b7a75',
  '#7a3fc0',
  '#b34d00',
  '#2f7a1f',
  '#0b62c4',
  '#b0287c',
  '#946200',
  '#4049c9',
  '#527400',
];

export const CROWN_PATH = 'M-.8 0-1-1.05-.45-.6 0-1.3.45-.6 1-1.05.8 0z';

/** A group has the colour of its coordinator. */
export function hueOf(coordinator: Id): string {
  return HUES[coordinator % HUES.length] as string;
}
