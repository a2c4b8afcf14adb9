import { html, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Id } from '../../shared/common/ids.ts';
import type { History } from '../../shared/reading/history/history.ts';
import type { Picture } from '../../shared/reading/history/replay.ts';
import { narrate } from '../../shared/reading/narration/narrator.ts';
import { View } from '../common/view.ts';
import type { Command, Controls } from './controls.ts';
import { Frames } from './frames.ts';
import { Keyboard } from './keyboard.ts';
import type { Playhead } from './playhead.ts';
import './stage/stage.ts';

/** What the projector and the comparison share: a selection, the presenter's keys, and drawing each frame. */
export abstract class StagedView extends View {
  @state() protected selection: ReadonlySet<Id> = new Set();
  @state() protected showsRoutine = true;
  abstract readonly playhead: Playhead;

  protected readonly frames = new Frames(this, (picture) => this.draw(picture));

  constructor() {
    super();
    new Keyboard(this, () => {
      const controls = this.controls();
      const only = this.onlyKeys(controls);
      return { controls, commands: only ?? this.commands(controls), selects: !only };
    });
  }

  /** Says whether it needs another frame, even if the picture is the same. */
  protected abstract draw(picture: Picture): boolean;
  protected abstract commands(controls: Controls): Command[];
  protected abstract get take(): Controls['take'];

  protected onlyKeys(_controls: Controls): Command[] | undefined {
    return undefined;
  }

  protected stage(): TemplateResult {
    return html`<election-stage .selection=${this.selection} @redraw=${() => this.frames.request()} @pick=${({ detail }: CustomEvent<Id[]>) => this.select(detail)}></election-stage>`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.size > 0) this.frames.request();
  }

  /** The processes whose decisions the caption tells. Null while time runs, or if it tells of something else. */
  protected actorsIn({ captions }: History, picture: Picture): ReadonlySet<Id> | null {
    const caption = this.playhead.isMoving ? null : narrate(captions, picture).caption;
    if (caption?.subject.topic !== 'decision') return null;
    return new Set(caption.notes.flatMap(({ id }) => id ?? []));
  }

  protected select(ids: readonly Id[]): void {
    this.selection = new Set(ids);
  }

  protected controls(): Controls {
    const { playhead } = this;
    const { picture, source } = playhead;
    return {
      playhead,
      picture,
      room: source.present === null ? picture.world : source.history.world,
      narration: narrate(source.history.captions, picture),
      selection: [...this.selection].filter((id) => picture.world.seats.has(id)),
      showsRoutine: this.showsRoutine,
      take: this.take,
      attempt: (work) => this.attempt(work),
      select: (ids) => this.select(ids),
      toggleRoutine: () => {
        this.showsRoutine = !this.showsRoutine;
      },
    };
  }
}
