import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

const PIECE_BYTES = 65_536;

/** Shows progress on standard error once the work has taken a second: in place, on a terminal. */
export function withProgress<Result>(work: Generator<number, Result>): Result {
  const { stderr } = process;
  let nextShown = performance.now() + 1000;
  try {
    for (let next = work.next(); ; next = work.next()) {
      if (next.done) return next.value;
      if (performance.now() < nextShown) continue;
      nextShown = performance.now() + (stderr.isTTY ? 100 : 5000);
      stderr.write(`${Math.floor(100 * next.value)}%${stderr.isTTY ? '\r' : '\n'}`);
    }
  } finally {
    if (stderr.isTTY) stderr.clearLine(0);
  }
}

function* inLargePieces(pieces: Iterable<string>): Generator<string> {
  let piece = '';
  for (const next of pieces) {
    piece += next;
    if (piece.length < PIECE_BYTES) continue;
    yield piece;
    piece = '';
  }
  yield piece;
}

/** Prints output that may be too long for one string. */
export function print(pieces: Iterable<string>): Promise<void> {
  return pipeline(Readable.from(inLargePieces(pieces)), process.stdout, { end: false });
}
