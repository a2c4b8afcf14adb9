import copy from 'copy-to-clipboard';

/** Says whether the words were copied. It works on plain http too, where most classes are held. */
export function copyText(words: string): Promise<boolean> {
  return copy(words);
}
