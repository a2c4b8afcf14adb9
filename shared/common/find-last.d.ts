// The only methods of ES2023 that iOS 15.4 has. The rest stay out of the compiler's `lib`.
interface ReadonlyArray<T> {
  findLast<Found extends T>(test: (item: T, index: number) => item is Found): Found | undefined;
  findLast(test: (item: T, index: number) => unknown): T | undefined;
  findLastIndex(test: (item: T, index: number) => unknown): number;
}

interface Array<T> extends Pick<ReadonlyArray<T>, 'findLast' | 'findLastIndex'> {}
