import { fillIn, nameSeconds } from '../../common/names.ts';
import { type Text, text } from '../../common/text.ts';
import type { Settings } from '../../running/room/settings.ts';
import { idsIn, isFault } from '../../running/room/step-ids.ts';
import type { Step } from '../../running/room/steps.ts';
import { type Caption, reasonOf } from './captions.ts';
import { isOnRoom, rowOf, tellFate } from './faults.ts';

const WAITING = text(
  '{who} [has|have] arrived, but must wait. This algorithm needs to know every id from the start.',
  '[Llega|Llegan] {who}, pero [debe|deben] esperar. Este algoritmo necesita conocer todos los ids desde el principio.',
);

const ADMITTED = text(
  '{who} [is|are] let in. Every process must know every id, so they all start again.',
  '[Entra|Entran] {who}. Cada proceso debe conocer todos los ids, así que todos vuelven a empezar.',
);

/** For a student's own sentence, and for a reason that no guide knows. */
const OWN_WORDS = text('{who}: {words}', '{who}: {words}');

function describeStep(step: Step, settings: Settings): Text {
  if (isFault(step))
    return isOnRoom(step) ? rowOf(step).caption(settings) : tellFate(step.name, idsIn(step));
  return step.name === 'lock'
    ? text('The room is locked to newcomers.', 'La sala no admite a nadie más.')
    : text('The room is open to newcomers.', 'La sala vuelve a estar abierta.');
}

export function sentenceFor({ subject, notes }: Pick<Caption, 'subject' | 'notes'>): Text {
  const who = notes.flatMap(({ id }) => id ?? []);
  switch (subject.topic) {
    case 'decision': {
      const { say, reason, group, term, task, suspectAfter } = subject;
      const says = say ? undefined : reasonOf(subject)?.says;
      if (!says) return fillIn(OWN_WORDS, who, [], { words: say ?? reason });
      // When many act on many, the sentence names only the actors.
      const isManyOnMany = reasonOf(subject)?.gathers === 'all' && new Set(who).size > 1;
      const whom = isManyOnMany ? [] : notes.flatMap(({ about }) => about);
      return fillIn(says, who, whom, {
        group,
        task,
        term: String(term),
        silence: nameSeconds(suspectAfter),
      });
    }
    case 'step':
      return describeStep(subject.step, subject.settings);
    case 'admitted':
      return fillIn(ADMITTED, subject.newcomers);
    case 'said':
      return subject.text;
    case 'hub-back':
      return text(
        'The hub has restarted. The processes are connecting again.',
        'El servidor se ha reiniciado. Los procesos están volviendo a conectarse.',
      );
    case 'waiting':
      return fillIn(WAITING, who);
    default:
      return tellFate(subject.topic, who);
  }
}
