// The wording of captions, before ids and plurals are filled in.
import type { NotableReason } from '../algorithms/invitation-tuned/reasons.ts';
import type { Language } from '../common/text.ts';

interface Parts {
  readonly who: string;
  readonly whom: string;
  readonly group: string;
  readonly task: string;
  readonly silence: string;
}

export type Phrase = Record<Language, (parts: Parts) => string>;

// [one|many] agrees with `who`, and <one|many> with `whom`.
export const DECISIONS: Record<NotableReason, Phrase> = {
  starts: {
    en: (p) => `${p.who} [starts|start, each] as the coordinator of a group of one.`,
    es: (p) => `${p.who} [empieza|empiezan, cada uno] como coordinador de un grupo de uno.`,
  },
  recovers: {
    en: (p) =>
      `${p.who} [is back, and forms|are back, and each forms] a group of one with a fresh number.`,
    es: (p) =>
      `${p.who} [ha vuelto y|han vuelto y cada uno] forma un grupo de uno con un número nuevo.`,
  },
  'doubts-coordinator': {
    en: (p) =>
      `${p.who} [has|have] not heard from ${p.whom} for a while, and [asks|ask]: are you there?`,
    es: (p) =>
      `${p.who} [lleva|llevan] un rato sin oír a ${p.whom} y [pregunta|preguntan]: ¿estás ahí?`,
  },
  'coordinator-silent': {
    en: (p) =>
      `${p.who} [has|have] heard nothing from ${p.whom} for ${p.silence}, so [it|each] forms a group of its own.`,
    es: (p) =>
      `${p.who} [lleva|llevan] ${p.silence} sin oír a ${p.whom}, así que [|cada uno ]forma su propio grupo.`,
  },
  'takes-over': {
    en: (p) =>
      `${p.who} has heard nothing from ${p.whom} for ${p.silence}. It is next in line, so it invites the others.`,
    es: (p) =>
      `${p.who} lleva ${p.silence} sin oír a ${p.whom}. Es el siguiente de la lista, así que invita a los demás.`,
  },
  disowned: {
    en: (p) => `${p.whom} no longer leads ${p.who}, so [${p.who}|each] forms a group of its own.`,
    es: (p) =>
      `${p.whom} ya no coordina a ${p.who}, así que [${p.who}|cada uno] forma su propio grupo.`,
  },
  'left-behind': {
    en: (p) =>
      `${p.who} [was|were] never told about the new group of ${p.whom}, so [it|each] forms a group of its own.`,
    es: (p) =>
      `${p.who} no [recibió|recibieron] el anuncio del nuevo grupo de ${p.whom}, así que [|cada uno ]forma el suyo.`,
  },
  invites: {
    en: (p) =>
      `${p.who} has found <another coordinator|other coordinators>, and invites ${p.whom}.`,
    es: (p) =>
      `${p.who} ha encontrado <otro coordinador|otros coordinadores> e invita a ${p.whom}.`,
  },
  'invites-again': {
    en: (p) => `The group of ${p.who} can still grow, so ${p.who} invites ${p.whom}.`,
    es: (p) => `El grupo de ${p.who} aún puede crecer, así que ${p.who} invita a ${p.whom}.`,
  },
  accepts: {
    en: (p) =>
      `${p.who} [accepts|accept] the invitation, because ${p.whom} has the higher priority.`,
    es: (p) => `${p.who} [acepta|aceptan] la invitación, porque ${p.whom} tiene más prioridad.`,
  },
  'accepts-and-notifies': {
    en: (p) =>
      `${p.who} [accepts|accept], because ${p.whom} has the higher priority, and [notifies its|notify their] members.`,
    es: (p) =>
      `${p.who} [acepta|aceptan], porque ${p.whom} tiene más prioridad, y [avisa|avisan] a sus miembros.`,
  },
  'declines-lower': {
    en: (p) =>
      `${p.who} [declines|decline] the invitation from ${p.whom}, whose priority is not the highest.`,
    es: (p) =>
      `${p.who} [rechaza|rechazan] la invitación de ${p.whom}, cuya prioridad no es la mayor.`,
  },
  'declines-busy': {
    en: (p) =>
      `${p.who} [is|are] not free to join, and [declines|decline] the invitation from ${p.whom}.`,
    es: (p) =>
      `${p.who} no [está libre|están libres] y [rechaza|rechazan] la invitación de ${p.whom}.`,
  },
  'declines-outdated': {
    en: (p) => `${p.who} [has|have] changed group since, and [says|say] no to ${p.whom}.`,
    es: (p) => `${p.who} ya [ha|han] cambiado de grupo y [dice|dicen] que no a ${p.whom}.`,
  },
  confirms: {
    en: (p) =>
      `${p.who} [has|have] been notified of the move, and [confirms|confirm] to ${p.whom}.`,
    es: (p) => `${p.who} [ha|han] recibido el aviso y [envía|envían] su confirmación a ${p.whom}.`,
  },
  announces: {
    en: (p) => `Everyone has answered, so ${p.who} announces group ${p.group}.`,
    es: (p) => `Todos han respondido, así que ${p.who} anuncia el grupo ${p.group}.`,
  },
  joins: {
    en: (p) => `${p.who} [is|are] now in group ${p.group}, with ${p.whom} as coordinator.`,
    es: (p) => `${p.who} ya [está|están] en el grupo ${p.group}, con ${p.whom} como coordinador.`,
  },
  'resends-ready': {
    en: (p) => `${p.whom} missed the news of group ${p.group}, so ${p.who} repeats it.`,
    es: (p) =>
      `${p.whom} no <recibió|recibieron> el anuncio del grupo ${p.group}, así que ${p.who} lo repite.`,
  },
  'doubts-member': {
    en: (p) => `${p.who} has not heard from ${p.whom} for a while, and asks: are you there?`,
    es: (p) => `${p.who} lleva un rato sin oír a ${p.whom} y pregunta: ¿estás ahí?`,
  },
  'member-silent': {
    en: (p) => `${p.who} has had no answer from ${p.whom}, and strikes <it|them> off the roster.`,
    es: (p) => `${p.who} no ha tenido respuesta de ${p.whom} y <lo|los> quita de la lista.`,
  },
  'member-left': {
    en: (p) => `${p.whom} <has|have> left the group, so ${p.who} strikes <it|them> off the roster.`,
    es: (p) => `${p.whom} <ha|han> dejado el grupo, así que ${p.who} <lo|los> quita de la lista.`,
  },
  reforms: {
    en: (p) => `${p.who} forms the group again as ${p.group}, without ${p.whom}.`,
    es: (p) => `${p.who} deja fuera a ${p.whom} y rehace el grupo como ${p.group}.`,
  },
  'changes-task': {
    en: (p) =>
      `${p.who} [is|are] given the task “${p.task}”, so [it|each] forms a group of its own.`,
    es: (p) =>
      `${p.who} [recibe|reciben] la tarea «${p.task}», así que [|cada uno ]forma su propio grupo.`,
  },
  'inviter-silent': {
    en: (p) =>
      `${p.whom} never finished its merge, so ${p.who} [starts|start] over[|, each] in a group of one.`,
    es: (p) =>
      `${p.whom} no terminó su fusión, así que ${p.who} [empieza de nuevo|empiezan de nuevo, cada uno] en un grupo de uno.`,
  },
  'asks-again': {
    en: (p) => `${p.who} is still waiting for ${p.whom}, and asks again.`,
    es: (p) => `${p.who} sigue esperando a ${p.whom} y vuelve a preguntar.`,
  },
  'leaves-out': {
    en: (p) =>
      `${p.whom} never answered, so ${p.who} announces group ${p.group} without <it|them>.`,
    es: (p) =>
      `${p.whom} no <respondió|respondieron>, así que ${p.who} anuncia el grupo ${p.group} sin <él|ellos>.`,
  },
  'nobody-joined': {
    en: (p) => `Nobody has joined ${p.who}, so group ${p.group} stays as it was.`,
    es: (p) => `Nadie se ha unido a ${p.who}, así que el grupo ${p.group} sigue como estaba.`,
  },
};

export const FATES = {
  closed: {
    en: (p) =>
      `${p.who} [is|are] gone. Nobody tells the others: they must find out for themselves.`,
    es: (p) => `${p.who} [ha|han] caído. Nadie avisa a los demás: tendrán que descubrirlo solos.`,
  },
  silent: {
    en: (p) =>
      `${p.who} [has|have] dropped off the network. To the others that is just like a crash.`,
    es: (p) => `${p.who} [ha|han] perdido la conexión. Para los demás es igual que una caída.`,
  },
  back: {
    en: (p) => `${p.who} [is|are] connected again.`,
    es: (p) => `${p.who} [vuelve|vuelven] a tener conexión.`,
  },
  crash: {
    en: (p) =>
      `${p.who} [crashes|crash]. Nobody tells the others: they must find out for themselves.`,
    es: (p) => `${p.who} [cae|caen]. Nadie avisa a los demás: tendrán que descubrirlo solos.`,
  },
  freeze: {
    en: (p) => `${p.who} [freezes|freeze]: still alive, but handling nothing.`,
    es: (p) =>
      `${p.who} se [congela: sigue vivo|congelan: siguen vivos], pero no [atiende|atienden] nada.`,
  },
  thaw: {
    en: (p) => `${p.who} [thaws|thaw], and [handles|handle] what has piled up.`,
    es: (p) => `${p.who} se [descongela y atiende|descongelan y atienden] lo acumulado.`,
  },
  remove: {
    en: (p) => `${p.who} [is|are] removed from the room.`,
    es: (p) => `${p.who} [queda|quedan] fuera de la sala.`,
  },
} satisfies Record<string, Phrase>;
