import type { Id } from '../common/ids.ts';
import { NETWORK_NAMES, nameIds, nameNetworkValue, nameSeconds } from '../common/names.ts';
import { inEachLanguage, type Text, text } from '../common/text.ts';
import type { Settings } from '../room/settings.ts';
import { idsIn, type Step } from '../room/steps.ts';
import type { Subject } from './captions.ts';
import { DECISIONS, FATES, type Phrase } from './phrases.ts';

const TASK_PLACE = '\u0000';

function inflect(
  phrase: Phrase,
  ids: readonly Id[],
  { about = [] as readonly Id[], group = '', task = '', suspectAfter = 0 } = {},
): Text {
  const [who, whom, silence] = [nameIds(ids), nameIds(about), nameSeconds(suspectAfter)];
  const agreeWith = (list: readonly Id[]): string => (new Set(list).size === 1 ? '$1' : '$2');
  return inEachLanguage((language) => {
    const names = { who: who[language], whom: whom[language], silence: silence[language] };
    // The task is a user's text, so it goes in last, where its brackets mean nothing.
    return phrase[language]({ ...names, group, task: TASK_PLACE })
      .replace(/\[(.*?)\|(.*?)\]/g, agreeWith(ids))
      .replace(/<(.*?)\|(.*?)>/g, agreeWith(about))
      .replace(TASK_PLACE, () => task);
  });
}

function describeStep(step: Step): Text {
  switch (step.name) {
    case 'crash':
    case 'freeze':
    case 'thaw':
    case 'remove':
      return inflect(FATES[step.name], idsIn(step));
    case 'partition':
      return step.value.length === 1
        ? text('Every process is on the same side.', 'Todos los procesos están en el mismo lado.')
        : text(
            `The network splits into ${step.value.length} sides. No message gets across.`,
            `La red se parte en ${step.value.length} lados. Ningún mensaje cruza.`,
          );
    case 'cut':
      return text(
        `Messages from ${step.value.from} to ${step.value.to} are now lost.`,
        `Los mensajes de ${step.value.from} a ${step.value.to} ahora se pierden.`,
      );
    case 'heal':
      return text(
        'The network heals. Every process can reach every other again.',
        'La red se repara. Todos los procesos vuelven a poder comunicarse.',
      );
    case 'network':
      return describeNetwork(step.value);
    case 'lock':
      return text('The room is locked to newcomers.', 'La sala no admite a nadie más.');
    case 'unlock':
      return text('The room is open to newcomers.', 'La sala vuelve a estar abierta.');
    default:
      return text(
        'The rules have changed, so every process starts again.',
        'Las reglas han cambiado, así que todos los procesos empiezan de nuevo.',
      );
  }
}

function describeNetwork(change: Partial<Settings['network']>): Text {
  const entries = Object.entries(change) as [keyof Settings['network'], number][];
  const opening = text('The network changes', 'La red cambia');
  return inEachLanguage((language) => {
    const parts = entries.map(
      ([name, value]) =>
        `${NETWORK_NAMES[name][language].toLowerCase()} ${nameNetworkValue(name, value)[language]}`,
    );
    return `${opening[language]}: ${parts.join(', ')}.`;
  });
}

export function sentenceFor(subject: Subject): Text {
  switch (subject.topic) {
    case 'decision':
      return inflect(DECISIONS[subject.reason], subject.ids, subject);
    case 'step':
      return describeStep(subject.step);
    case 'said':
      return subject.text;
    case 'hub-back':
      return text(
        'The hub has restarted. The processes are finding their way back.',
        'El servidor se ha reiniciado. Los procesos están volviendo.',
      );
    default:
      return inflect(FATES[subject.topic], subject.ids);
  }
}
