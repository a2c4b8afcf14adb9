// An algorithm's full pseudo-code. It is written once, in English, and put into Spanish word by word,
// so that the two languages cannot differ. A test holds its lines to the `// >` quotes in the code.
import { inEachLanguage, type Text, text } from '../common/text.ts';
import { type Guide, lookUp } from './guide.ts';
import type { Rule } from './rulebook.ts';

export interface Pseudocode {
  /** What each name means. */
  readonly variables: Readonly<Record<string, Text>>;
  /** The length of each. No book gives them, so they are all ours. */
  readonly timers: Readonly<Record<string, string>>;
  /**
   * A line begins with `+` if we add it to the book. Its statement is indented by two spaces, and marks may follow:
   * `@accept` names the rule that it belongs to, and `# keeps has-better` the decisions that light it.
   * A line without marks has those of the last marked line above it in its block.
   * A line that names no rule has the rule of its handler.
   */
  readonly code: string;
}

export interface CodeLine {
  /** 0 for the heading of a handler or a procedure. */
  readonly depth: number;
  /** As the code quotes it. */
  readonly source: string;
  readonly isOurs: boolean;
  /** The keys of its rules, or `routine`. */
  readonly rules: readonly string[];
  readonly reasons: readonly string[];
}

/** The lines of each handler and each procedure. */
export function handlersOf({ code }: Pseudocode): CodeLine[][] {
  const handlers: CodeLine[][] = [];
  let marked: CodeLine | undefined;
  for (const row of code.split('\n').slice(1)) {
    const [, indent = '', source = '', marks] = /^. ( *)(.*?)( {2}[@#].*)?$/.exec(row) ?? [];
    const depth = indent.length / 2;
    if (depth === 0) handlers.push([]);
    const handler = handlers.at(-1) as CodeLine[];
    if (marks || depth < (marked?.depth ?? 0)) marked = undefined;
    const line = {
      depth,
      source,
      isOurs: row.startsWith('+'),
      rules: marks?.match(/(?<=@)\S+/g) ?? (marked ?? handler[0])?.rules ?? [],
      reasons: marks?.split('# ')[1]?.split(' ') ?? marked?.reasons ?? [],
    };
    if (marks) marked = line;
    handler.push(line);
  }
  return handlers;
}

/** The words of the pseudo-code. The names of messages are in each algorithm's guide. */
// biome-ignore format: a glossary reads best with several words on a line
export const SPANISH: Readonly<Record<string, string>> = {
  // The notation
  'upon start': 'al arrancar', 'upon new task': 'al recibir la tarea',
  'upon initiate': 'al recibir la orden de iniciar', 'upon timer': 'al vencer',
  'upon any': 'al recibir cualquier', upon: 'al recibir', 'before any': 'antes de tratar cualquier',
  procedure: 'procedimiento', 'else if': 'si no, si', else: 'si no', if: 'si', return: 'retornar',
  'for each': 'para cada', for: 'durante', every: 'cada', some: 'algún', one: 'un', has: 'tiene',
  with: 'con', except: 'salvo', and: 'y', or: 'o', not: 'no', 'and then': 'y luego', send: 'enviar',
  to: 'a', from: 'de', add: 'añadir', remove: 'quitar', store: 'guardar',
  'handle timer': 'tratar el vencimiento de', handle: 'tratar', drop: 'descartar',
  'start timer': 'iniciar temporizador', 'stop timer': 'detener temporizador',
  'stop all timers': 'detener todos los temporizadores',
  'drawn once for each term': 'sorteado una vez por mandato', me: 'yo', everyone: 'todos',
  none: 'ninguno', true: 'cierto', false: 'falso', priority: 'prioridad', position: 'posición',
  count: 'veces', fraction: 'parteDecimal', random: 'azar', min: 'mín', max: 'máx', best: 'mejor',
  next: 'siguiente',
  // Variables
  group: 'grupo', coordinator: 'coordinador', members: 'miembros', status: 'estado',
  counter: 'contador', task: 'tarea', heard: 'oídos', silent: 'sinRespuesta', merge: 'fusión',
  joined: 'unidos', invitation: 'invitación', newcomers: 'nuevos', list: 'lista',
  search: 'búsqueda', found: 'encontrados', pending: 'pendientes', askers: 'solicitantes',
  ahead: 'porDelante', guests: 'invitados', dropped: 'excluidos', requests: 'peticiones',
  retries: 'reintentos', invitedFrom: 'grupoADejar', leaving: 'origen', awaited: 'esperado',
  inVain: 'enVano', lostGroup: 'grupoPerdido', doubting: 'dudando', behind: 'retrasado',
  wasBehind: 'ibaRetrasado', asked: 'preguntados', since: 'desde', old: 'anterior',
  kept: 'guardada', place: 'puesto', timedOut: 'venció', needsReady: 'sinConfirmar',
  electing: 'enElección', winner: 'ganador', foundDead: 'dadoPorCaído', rivals: 'rivales',
  unacked: 'sinAcuse', serial: 'serie', seen: 'vistos', stuck: 'atascados', kind: 'tipo',
  term: 'mandato', votedFor: 'votoDado', votes: 'votos', leader: 'líder', majority: 'mayoría',
  granted: 'concedido',
  // Statuses
  election: 'elección', reorganization: 'reorganización', waiting: 'esperando',
  asking: 'preguntando', participant: 'participante', 'non-participant': 'no-participante',
  announcing: 'anunciando', follower: 'seguidor', candidate: 'candidato',
  // Timers
  round: 'ronda', firstRound: 'primeraRonda', choose: 'elegir', mergeEnd: 'finDeFusión',
  readyWait: 'esperaConfirmación', suspect: 'sospecha', member: 'miembro', listen: 'escucha',
  forget: 'olvido', firstSearch: 'primeraBúsqueda', gather: 'reunir', searchEnd: 'finDeBúsqueda',
  turn: 'turno', acceptAnswer: 'plazoAceptación', readyAnswers: 'plazoConfirmación',
  reply: 'plazoPregunta', afterLoss: 'trasPérdida', searchAgain: 'otraBúsqueda',
  higher: 'esperaInvitación', retryWait: 'plazoReintento', doubt: 'duda', askWait: 'plazoMiembro',
  answerWait: 'esperaRespuesta', winnerWait: 'esperaGanador', ackWait: 'esperaAcuse',
  result: 'resultado', firstHeartbeat: 'primerLatido', timeout: 'plazo',
  // Procedures
  startAlone: 'empezarSolo', newNumber: 'númeroNuevo', leaveGroup: 'dejarGrupo', adopt: 'adoptar',
  tryToMerge: 'intentarFusión', awaitReady: 'esperarConfirmación', recover: 'recuperarse',
  enter: 'entrar', beNormal: 'pasarANormal', openMerge: 'abrirFusión', endMerge: 'cerrarFusión',
  formGroupOfOne: 'formarGrupoDeUno', loseCoordinator: 'perderCoordinador',
  inviteFound: 'invitarEncontrados', sendInvite: 'invitar', mayInvite: 'puedoInvitar',
  expect: 'esperarA', leaveOut: 'excluir', askAfter: 'preguntarPor',
  hearCoordinator: 'oírCoordinador', watchMember: 'vigilar', isWatched: 'estáVigilado',
  isNews: 'esNuevo', holdElection: 'convocar', askRivals: 'preguntarARivales',
  endElection: 'terminarElección', forgetCoordinator: 'olvidarCoordinador', follow: 'seguir',
  win: 'ganar', takePart: 'participar', learn: 'conocerGanador', pass: 'pasar',
  endLap: 'terminarVuelta', lead: 'liderar', restartTimeout: 'reiniciarPlazo',
};

const PHRASES = Object.keys(SPANISH).filter((words) => words.includes(' '));
export const WORDS = new RegExp(`\\b(${PHRASES.join('|')})\\b|[a-z][a-z-]*`, 'gi');

/**
 * A piece of pseudo-code in each language. A message has the name that the stage gives it,
 * except that English keeps the protocol's name in place of one with several words.
 */
export function translated(source: string, { kinds }: Guide): Text {
  return inEachLanguage((language) =>
    source.replace(WORDS, (word) => {
      const kind = lookUp(kinds, word)?.name[language];
      if (language === 'en') return kind && !kind.includes(' ') ? kind : word;
      return kind?.replace(/[¿?]/g, '').replaceAll(' ', '-') ?? lookUp(SPANISH, word) ?? word;
    }),
  );
}

/** "rule 3" or "routine". A line has no label where it would repeat that of the line above. */
export function ruleLabel(
  line: CodeLine,
  handler: readonly CodeLine[],
  rules: readonly Rule[],
): Text | null {
  const above = handler[handler.indexOf(line) - 1];
  if (above?.rules.join() === line.rules.join()) return null;
  const numbers = rules.flatMap(({ key, number }) => (line.rules.includes(key) ? number : []));
  if (numbers.length === 0) return text('routine', 'rutina');
  const [ending, list] = [numbers.length > 1 ? 's' : '', numbers.join(', ')];
  return text(`rule${ending} ${list}`, `regla${ending} ${list}`);
}

export const OURS = text(
  'marks what we add to the book. On a timer, it means that we chose its length.',
  'marca lo que añadimos al libro. En un temporizador, indica que elegimos su duración.',
);

export const VARIABLES = text('variables', 'variables');
export const TIMERS = text('timers', 'temporizadores');

// biome-ignore format: a table reads best with a row on each line
const NOTATION: readonly (readonly [piece: string, meaning: Text])[] = [
  ['priority(', text('priority(p) is p under highest-id, and −p under lowest-id.', 'prioridad(p) es p con highest-id, y −p con lowest-id.')],
  ['start timer', text('Starting a timer that is running starts it again from zero. It fires once.', 'Iniciar un temporizador que ya corre lo reinicia desde cero. Vence una sola vez.')],
  ['before any', text('“before any m” runs first, and then the handler of m, if it has one.', '«antes de tratar cualquier m» se ejecuta primero, y después el manejador de m, si lo tiene.')],
  ['handle m', text('“handle m” runs the handler of m at once, with no “before”. “drop m” ends there, and the handler of m does not run.', '«tratar m» ejecuta el manejador de m en el acto, sin el paso previo. «descartar m» termina ahí, y su manejador no se ejecuta.')],
  ['manual', text('manual is true where elections begin only when the teacher says so.', 'manual es cierto si las elecciones solo empiezan cuando lo ordena el profesor.')],
  ['if ', text('All that follows “if …:” on its line depends on that condition.', 'Todo lo que sigue a «si …:» en su línea depende de esa condición.')],
  ['upon', text('“me” is my id. Sets start empty.', '«yo» es mi id. Los conjuntos empiezan vacíos.')],
];

/** What a reader must know of the notation that this pseudo-code uses. */
export function notationOf({ code }: Pseudocode): Text[] {
  return NOTATION.flatMap(([piece, meaning]) => (code.includes(piece) ? meaning : []));
}
