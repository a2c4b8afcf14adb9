import { ascending, type Id } from '../../common/ids.ts';
import { nameIds } from '../../common/names.ts';
import { joinTexts, type Text, text } from '../../common/text.ts';
import { type Answer, idsInAnswer, MAX_IDS_IN_VOTE } from '../../running/room/poll.ts';
import type { Question } from '../../running/room/question.ts';

function nameGroup([coordinator, ...members]: readonly Id[]): Text {
  if (members.length === 0) return text(`P${coordinator} alone`, `P${coordinator} solo`);
  const { en, es } = nameIds(ascending(members), MAX_IDS_IN_VOTE);
  return text(`P${coordinator} leads ${en}`, `P${coordinator} coordina a ${es}`);
}

export function nameAnswer({ about, choices }: Question, answer: Answer): Text {
  if (typeof answer === 'number') return choices?.[answer - 1] ?? text(`${answer}`, `${answer}`);
  if (answer.length === 0) {
    return about === 'groups' ? text('No group at all', 'Ningún grupo') : text('Nobody', 'Nadie');
  }
  if (about !== 'groups') return nameIds(idsInAnswer(answer), MAX_IDS_IN_VOTE);
  const groups = answer.map((group) => nameGroup([group].flat()));
  return joinTexts(groups, '; ');
}
