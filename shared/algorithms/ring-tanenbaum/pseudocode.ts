import { LAST_LINES } from '../one-coordinator.ts';
import { extension, line, on, sequel } from '../pseudocode.ts';
import ring, { RING_LINES } from '../ring/pseudocode.ts';

// biome-ignore format: a line of pseudo-code reads best on one line
export default {
  onStart: ring.onStart,
  stand: line(1, 'take part, and pass on election, with a list of my id alone', 'participo y paso «elección», con una lista que solo tiene mi id'),
  onElection: on(['election'], line(0, 'on election(list):', 'al recibir elección(lista):')),
  add: line(1, 'if I am not on it: take part, add my id at its end, and pass it on', 'si no estoy en ella, participo, añado mi id al final y la paso'),
  announce: line(1, 'if I am: I learn that the best on it has won, and pass on coordinator(list)', 'si estoy, sé que ha ganado el mejor de la lista y paso coordinador(lista)'),
  onCoordinator: on(['coordinator'], line(0, 'on coordinator(list):', 'al recibir coordinador(lista):')),
  complete: line(1, 'if I sent it first, it has been round: drop it, and end my wait for it', 'si lo inicié yo, ya ha dado la vuelta: lo descarto y dejo de esperarlo'),
  passedOver: extension(1, 'if I outrank all on the list, drop it and begin an election', 'si supero a todos los de la lista, lo descarto y empiezo una elección'),
  oldNews: extension(1, 'if my coordinator outranks them all, it is old news: drop it; begin an election', 'si mi coordinador los supera a todos, es un aviso viejo: lo descarto y empiezo elección'),
  follow: line(1, 'otherwise I learn that the best on it has won, and pass it on', 'si no, sé que ha ganado el mejor de la lista y lo paso'),
  onEarly: extension(0, 'when I learn that another has won, which may not know it yet:', 'cuando sé que ha ganado otro, que quizá aún no lo sabe:'),
  grace: sequel(extension(1, 'its first heartbeat may take a silence, and 2.5 trips for each id', 'su primer latido puede tardar un silencio y 2,5 trayectos por id')),
  ...RING_LINES,
  skipCandidate: extension(1, 'if one of them says that its receiver has won, drop them all and begin an election', 'si alguno anuncia que ha ganado su destino, los descarto y empiezo una elección'),
  // The book does skip the dead. Only the way of finding them is ours.
  skip: { ...RING_LINES.skip, isExtension: false },
  lapEnds: sequel(extension(2, 'but drop a coordinator message that its receiver sent first', 'pero descarto el «coordinador» que inició su destino')),
  ...LAST_LINES,
};
