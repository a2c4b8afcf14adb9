import { browserStore } from './storage.ts';

/** The key as commands name it. On a Greek or Cyrillic keyboard, that is the Latin letter in the same place. */
export function keyName({ key, code }: KeyboardEvent): string {
  if (/^[ -~]$/.test(key)) return key.toUpperCase();
  return (key.length === 1 && /^Key([A-Z])$/.exec(code)?.[1]) || key;
}

/** Gives the presenter's keys back to the page. */
export function dropFocus(): void {
  (document.activeElement as HTMLElement | null)?.blur();
}

/** Keys that type a character can be switched off, since dictation software presses them. */
export function isSwitchedOn(key: string): boolean {
  return key.length > 1 || browserStore.get('characterKeys') !== 'off';
}

export function switchCharacterKeys(isOn: boolean): void {
  browserStore.set('characterKeys', isOn ? 'on' : 'off');
}
