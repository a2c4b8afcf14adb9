import { Problem, text } from '../../shared/common/text.ts';
import type { Refusal } from '../../shared/running/protocol/socket-events.ts';

const INSTALLING = `
  macOS: brew install cloudflared
  Windows: winget install --id Cloudflare.cloudflared
  Linux: https://pkg.cloudflare.com`;

const REFUSALS = {
  noRoom: [404, 'There is no room with this code.', 'No hay ninguna sala con este código.'],
  notFound: [404, 'There is nothing at this address.', 'No hay nada en esta dirección.'],
  noKey: [401, "This needs the room's key.", 'Para esto hace falta la clave de la sala.'],
  wrongKey: [403, "That is not the room's key.", 'Esa no es la clave de la sala.'],
  noPassword: [
    401,
    "Starting a room here needs the hub's password.",
    'Para crear una sala aquí hace falta la contraseña del servidor.',
  ],
  wrongPassword: [403, "That is not the hub's password.", 'Esa no es la contraseña del servidor.'],
  onlyForJoining: [
    403,
    "This address is only for joining. A room is started on the hub's own computer.",
    'Esta dirección solo sirve para entrar. Las salas se crean en el ordenador del servidor.',
  ],
  notOwnPage: [
    403,
    "Only the hub's own page, opened at localhost on the hub's computer, can do this.",
    'Esto solo puede hacerlo la página del servidor, abierta en localhost en su propio ordenador.',
  ],
  fixedWayIn: [
    403,
    'This hub was started with --hosted, --public-url or --trust-proxy, so its address cannot be changed from a page.',
    'Este servidor se inició con --hosted, --public-url o --trust-proxy, así que su dirección no se cambia desde una página.',
  ],
  noCloudflared: [
    409,
    `This needs Cloudflare's program "cloudflared", which is not on the PATH. Install it, and start the hub again in a new terminal.${INSTALLING}`,
    `Hace falta el programa «cloudflared» de Cloudflare, que no está en el PATH. Instálalo, y reinicia el servidor en un terminal nuevo.${INSTALLING}`,
  ],
  foreign: [
    403,
    'Requests from other sites are refused. Behind a proxy, start the hub with --public-url.',
    'No se admiten peticiones de otros sitios. Tras un proxy, inicia el servidor con --public-url.',
  ],
  unknownHost: [
    403,
    'The hub does not answer to this name. Use localhost, or start it with --public-url.',
    'El servidor no responde a este nombre. Usa localhost, o inícialo con --public-url.',
  ],
  removed: [
    403,
    'The presenter has removed this device. Join again once they have let you back in.',
    'Quien presenta ha expulsado este dispositivo. Vuelve a entrar cuando te readmita.',
  ],
  moved: [
    409,
    'Your process is now in another tab. You can close this one.',
    'Tu proceso está ahora en otra pestaña. Puedes cerrar esta.',
  ],
  notYours: [
    403,
    'A device can speak only for its own processes.',
    'Un dispositivo solo puede hablar por sus propios procesos.',
  ],
  unexpected: [
    400,
    'The hub does not take that kind of event.',
    'El servidor no admite ese tipo de evento.',
  ],
  notJson: [
    400,
    'The request is not valid JSON, or its address is malformed.',
    'La petición no es JSON válido, o su dirección está mal formada.',
  ],
  tooLarge: [
    413,
    'A request can be at most 1 MB, or 2 MB with traces.',
    'Una petición puede ocupar como mucho 1 MB, o 2 MB si lleva trazas.',
  ],
  codeTaken: [409, 'Another room has this code.', 'Otra sala ya tiene este código.'],
  replaced: [
    410,
    'Another tab has taken over this process.',
    'Otra pestaña ha tomado este proceso.',
  ],
  locked: [423, 'The room is locked to newcomers.', 'La sala no admite a nadie más.'],
  noSeat: [
    303,
    'Every seat is taken. Ask the presenter for more seats, or watch and vote in a browser.',
    'Todas las plazas están ocupadas. Pide más plazas, o mira y vota en un navegador.',
  ],
  roomFull: [
    429,
    'The room is full: it holds 1,000 processes.',
    'La sala está llena: admite 1000 procesos.',
  ],
  outOfIds: [
    403,
    'This room has used all its ids. Start a new room.',
    'Esta sala ha agotado sus ids. Crea otra sala.',
  ],
  tooManyWatchers: [
    429,
    'The room has too many watchers.',
    'La sala tiene demasiados espectadores.',
  ],
  hubFull: [
    429,
    'The hub is full: it holds 200 rooms.',
    'El servidor está lleno: admite 200 salas.',
  ],
  needsTraces: [
    400,
    'In a live room, the presenter\'s page makes the traces. Press Ask there, and choose "Your move".',
    'En una sala, las trazas las prepara la página de quien presenta. Pulsa allí Preguntar y elige «Te toca».',
  ],
  hasLecture: [409, 'This room has a lecture already.', 'Esta sala ya tiene una clase.'],
  hasNoLecture: [409, 'This room has no lecture.', 'Esta sala no tiene ninguna clase.'],
  tooFast: [429, 'Too much, too fast. Slow down.', 'Demasiado tráfico. Ve más despacio.'],
  guessing: [
    429,
    'Too many wrong codes, keys or passwords. Wait a minute.',
    'Demasiados códigos, claves o contraseñas erróneos. Espera un minuto.',
  ],
  bug: [
    500,
    'The hub has a bug. Its terminal has the details.',
    'El servidor tiene un fallo. Los detalles están en su terminal.',
  ],
} as const;

export function refuse(name: keyof typeof REFUSALS): Problem {
  const [status, en, es] = REFUSALS[name];
  return new Problem(text(en, es), [], status);
}

const CAUSES: Partial<Record<number, Refusal['cause']>> = {
  404: 'no-room',
  410: 'replaced',
  423: 'later',
  429: 'later',
};

export function refusalFor(problem: Problem): Refusal {
  const refusal = { why: problem.text, cause: CAUSES[problem.status] ?? 'final' };
  return problem.status === REFUSALS.noSeat[0] ? { ...refusal, isForAudience: true } : refusal;
}
