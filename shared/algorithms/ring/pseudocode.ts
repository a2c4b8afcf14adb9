import { text } from '../../common/text.ts';
import { LAST_LINES } from '../one-coordinator.ts';
import { extension, line, on, sequel } from '../pseudocode.ts';

/** How a message goes round, which is the same in both rings. */
// biome-ignore format: a line of pseudo-code reads best on one line
export const RING_LINES = {
  onTakePart: line(0, 'each time that I take part:', 'cada vez que participo:'),
  unled: sequel(extension(1, 'I have no coordinator, unless I am it', 'no tengo coordinador, salvo que lo sea yo')),
  noResult: extension(1, 'wait anew for a result, 5 trips for each id; if none comes, begin an election', 'espero de nuevo el resultado, 5 trayectos por id; si no llega, empiezo una elección'),
  onLearn: line(0, 'when I learn who has won:', 'cuando sé quién ha ganado:'),
  learns: sequel(line(1, 'that is my coordinator; I take no part any more, and wait for no result', 'ese es mi coordinador; dejo de participar y de esperar el resultado')),
  announces: sequel(extension(1, 'but if I begin the news, I wait for it to come round, as for a result', 'pero si el aviso lo inicio yo, espero a que dé la vuelta, como un resultado')),
  isBack: sequel(extension(2, 'that wait ends when it is back, unless I have taken part since', 'esa espera acaba cuando vuelve, salvo que entretanto haya participado')),
  onPass: line(0, 'to pass a message on:', 'para pasar un mensaje:'),
  next: sequel(line(1, 'send it to the next id in the ring; if that is mine, handle it as if it had come', 'lo envío al siguiente id del anillo; si es el mío, lo trato como recibido')),
  serial: sequel(extension(1, 'give it my next serial number (each life counts from a random one); await its ack', 'le pongo mi siguiente número de serie (cada vida parte de uno al azar); espero acuse')),
  onToken: extension(0, 'before handling a message that another passes to me:', 'antes de tratar un mensaje que me pasa otro:'),
  dropCopy: extension(1, 'if I have had that serial number from that sender, it is a copy: drop it', 'si ya tuve ese número de serie de ese emisor, es una copia: la descarto'),
  ack: sequel(extension(1, 'otherwise send back ack(of: its kind, the id in it)', 'si no, devuelvo acuse(de: su tipo, el id que lleva)')),
  onAck: extension(0, 'on ack:', 'al recibir un acuse:'),
  acked: extension(1, 'stop waiting for one message of that kind and id to that process', 'dejo de esperar por un mensaje de ese tipo e id a ese proceso'),
  onSilence: extension(0, 'when acks are still owed 2.5 trips after I last sent a message with some id in it:', 'si faltan acuses 2,5 trayectos después de mi último mensaje con cierto id:'),
  skipCandidate: extension(1, 'if one of those messages carries its receiver’s id: drop them all; begin an election', 'si alguno de esos mensajes lleva el id de su destino, los descarto y empiezo elección'),
  skip: extension(1, 'otherwise give up those acks, and pass each on anew, to the id after its receiver', 'si no, renuncio a esos acuses y paso cada uno al id que sigue a su destino'),
};

// biome-ignore format: a line of pseudo-code reads best on one line
export default {
  onStart: line(0, 'to begin an election (on start, or when my coordinator seems gone):', 'para empezar una elección (al arrancar, o si mi coordinador parece caído):'),
  stand: line(1, 'take part, and pass on election(my id)', 'participo y paso elección(mi id)'),
  onElection: on(['election'], line(0, 'on election(id):', 'al recibir elección(id):')),
  forward: line(1, 'if it outranks me: take part, and pass it on', 'si me supera, participo y la paso'),
  substitute: line(1, 'if I outrank it: take part, and pass on election(my id) instead', 'si la supero, participo y paso elección(mi id) en su lugar'),
  drop: line(2, 'but if I take part already, drop it', 'pero si ya participaba, la descarto'),
  win: line(1, 'if it is my own: I learn that I have won, and pass on elected(my id)', 'si es la mía, sé que he ganado y paso elegido(mi id)'),
  onElected: on(['elected'], line(0, 'on elected(id):', 'al recibir elegido(id):')),
  complete: line(1, 'if it is my own, it has been round: drop it, and end my wait for it', 'si es el mío, ya ha dado la vuelta: lo descarto y dejo de esperarlo'),
  passedOver: extension(1, 'if I outrank it, drop it and begin an election', 'si lo supero, lo descarto y empiezo una elección'),
  follow: line(1, 'otherwise I learn that it has won, and pass it on', 'si no, sé que ese ha ganado y lo paso'),
  ...RING_LINES,
  ...LAST_LINES,
};

// biome-ignore format: each reads best on one line
export const TIMEOUTS = {
  suspect: text('Your coordinator has been silent for too long.', 'Tu coordinador lleva demasiado tiempo en silencio.'),
  ack: text('{whom} has not acknowledged {sent} in time.', '{whom} no ha acusado recibo de {sent} a tiempo.'),
  result: text('Your wait for a result runs out.', 'Vence tu espera de un resultado.'),
};
