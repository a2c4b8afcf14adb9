const SLICE_MS = 25;

/** Runs long work a slice at a time, so that the page keeps painting and answering. */
export async function inSlices<Yield, Result>(
  work: Generator<Yield, Result>,
  onYield: (value: Yield) => void,
  signal?: AbortSignal,
): Promise<Result> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (let next = work.next(); ; next = work.next()) {
    if (next.done) return next.value;
    onYield(next.value);
    if (performance.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
