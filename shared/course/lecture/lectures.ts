// The built-in lectures. The long one begins as the short one does, so each is put together from parts.

const [INVITATION, SUMMARY = '', OTHERS = ''] = Object.values(
  import.meta.glob<string>('./scripts/*.yaml', { query: '?raw', import: 'default', eager: true }),
);

function lecture(minutes: number, en: string, es: string, ending: string): string {
  return `# A lecture. Edit it, and drop it on the home page. Each "note" is for the stop before it.
title: { en: ${en}, es: ${es} }
minutes: ${minutes}
algorithm: invitation
${INVITATION}${ending.replace('steps:', '')}`;
}

/** Each lecture's file, by its name. */
export const LECTURES = {
  'lecture-20': lecture(20, 'The invitation algorithm', 'El algoritmo de invitación', SUMMARY),
  'lecture-50': lecture(50, 'Leader election', 'Elección de líder', OTHERS),
};
