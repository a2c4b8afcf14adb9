import * as v from 'valibot';
import type { Id } from '../../common/ids.ts';
import { isTask } from '../../common/wire.ts';
import type { GroupNumber, Rules } from '../contract.ts';
import { groupNumber, isGroupNumber } from '../group-numbers.ts';
import { Turn } from '../turn.ts';

/** The fields that their messages share. */
export const group = v.custom<GroupNumber>(isGroupNumber);
export const task = v.custom<string>(isTask);

export interface InGroup extends Rules {
  readonly id: Id;
  /** The last counter that it used in a group number. Nothing else outlives a crash. */
  readonly counter: number;
  readonly group: GroupNumber;
  readonly coordinator: Id;
}

/** What every form of the invitation algorithm does in the same way. */
export class GroupTurn<State extends InGroup, Message, Reason, Timer extends string> extends Turn<
  State,
  Message,
  Reason,
  Timer
> {
  // > procedure newNumber():
  protected freshNumber(): GroupNumber {
    // > counter ← counter + 1; store counter
    const counter = this.me.counter + 1;
    Object.assign(this.me, { counter });
    this.store(counter);
    // > return (me, counter)
    return groupNumber(this.me.id, counter);
  }

  protected get isCoordinator(): boolean {
    return this.me.coordinator === this.me.id;
  }
}
