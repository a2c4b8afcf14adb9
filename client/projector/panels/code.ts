import { html, type TemplateResult } from 'lit';
import { NOTABLE_REASONS, type Rule } from '../../../shared/algorithms/invitation-tuned/reasons.ts';
import { type Text, text } from '../../../shared/common/text.ts';
import { t } from '../../common/language.ts';
import type { Controls } from '../controls.ts';

const RULES: Record<Rule, Text> = {
  R1: text(
    'A process starts as the coordinator of a group of one.',
    'Un proceso empieza como coordinador de un grupo de uno.',
  ),
  R2: text(
    'Without a coordinator, or after a crash, it forms a new group of one.',
    'Sin coordinador, o tras una caída, forma un nuevo grupo de uno.',
  ),
  R3: text(
    'Coordinators look for other coordinators, and invite them.',
    'Los coordinadores buscan a otros coordinadores y los invitan.',
  ),
  R4: text(
    'A coordinator accepts only a higher priority: the highest in hand.',
    'Un coordinador solo acepta una prioridad mayor: la más alta que reciba.',
  ),
  R5: text(
    'On accepting, it notifies its members. They confirm to the inviter.',
    'Al aceptar, avisa a sus miembros, que confirman a quien invita.',
  ),
  R6: text(
    'The new coordinator confirms the new group number to all.',
    'El nuevo coordinador confirma a todos el nuevo número de grupo.',
  ),
  R7: text(
    'A coordinator keeps the roster, and drops a silent member.',
    'El coordinador lleva la lista y quita al miembro que calla.',
  ),
  R8: text(
    'This repeats until the group is as large as it can be…',
    'Esto se repite hasta que el grupo no puede crecer más…',
  ),
  R9: text(
    '…or until another task needs another group.',
    '…o hasta que otra tarea necesita otro grupo.',
  ),
  R10: text(
    'If the inviter fails, all start over. Whoever never answers is left out.',
    'Si falla quien invita, todos recomienzan. Quien no responde queda fuera.',
  ),
};

export function rules({ playhead, picture }: Controls): TemplateResult {
  const last = playhead.source.history.captions.list.findLast(
    ({ index, topic }) => index < picture.count && topic === 'decision',
  );
  const fired = last?.topic === 'decision' && NOTABLE_REASONS[last.reason];
  return html`<ol class="rules">
    ${Object.entries(RULES).map(([rule, words]) => html`<li aria-current=${rule === fired}><b>${rule}</b>${t(words)}</li>`)}
  </ol>`;
}
