import type { Id } from '../common/ids.ts';
import type { GroupNumber } from './contract.ts';

export function groupNumber(coordinator: Id, counter: number): GroupNumber {
  return `${coordinator}.${counter}`;
}

export function isGroupNumber(input: unknown): input is GroupNumber {
  return typeof input === 'string' && /^(0|[1-9]\d{0,4})\.\d{1,15}$/.test(input);
}

export function issuerOf(group: GroupNumber): Id {
  return Number(group.slice(0, group.indexOf('.')));
}

export function counterOf(group: GroupNumber): number {
  return Number(group.slice(group.indexOf('.') + 1));
}
