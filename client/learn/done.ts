// Which lessons this browser has followed to their end.
import { browserStore } from '../common/storage.ts';

export function doneLessons(): Set<string> {
  return new Set(browserStore.get('lessons done')?.split(' '));
}

export function markDone(name: string): void {
  browserStore.set('lessons done', [...doneLessons().add(name)].join(' '));
}
