// Behaves as Moodle's SCORM 1.2 player does (mod/scorm/datamodels/scorm_12.js and request.js),
// where that differs from what the standard leads one to expect.

const FORMATS = [
  [/status$/, /^(passed|completed|failed|incomplete|browsed)$/],
  [/\.score\./, /^(\d\d?|100)$/],
  [/\.id$/, /^[!-~]{0,255}$/],
  [/\.type$/, /^(true-false|choice|fill-in|matching|performance|sequencing|likert|numeric)$/],
  [/\.result$/, /^(correct|wrong|unanticipated|neutral)$/],
  [/suspend_data$/, /^.{0,4096}$/s],
  [/^/, /^.{0,255}$/s],
];

/** One visit. `server` is what Moodle has stored for the student, in any mode. */
export function moodle(server = {}, mode = 'normal') {
  const page = {
    'cmi.core.lesson_status': 'not attempted',
    ...server,
    'cmi.core.lesson_mode': mode,
    'cmi.core.credit': mode === 'normal' ? 'credit' : 'no-credit',
  };
  const sent = { ...page };
  const countOf = (list) =>
    Object.keys(page).filter((name) => name.startsWith(list) && name.endsWith('.id')).length;
  const player = {
    server,
    isOnline: true,
    LMSInitialize: () => 'true',
    LMSGetValue: (name) =>
      name.endsWith('._count') ? countOf(name.replace('_count', '')) : (page[name] ?? ''),
    LMSSetValue(name, value) {
      const [, format] = FORMATS.find(([names]) => names.test(name));
      if (!format.test(value)) return 'false';
      page[name] = value;
      return 'true';
    },
    /** It sends only what has changed since it last tried, and hides a network failure. */
    LMSCommit() {
      for (const [name, value] of Object.entries(page)) {
        if (player.isOnline && sent[name] !== value) server[name] = value;
        sent[name] = value;
      }
      return 'true';
    },
    LMSFinish() {
      if (page['cmi.core.lesson_status'] === 'not attempted')
        page['cmi.core.lesson_status'] = 'completed';
      return player.LMSCommit();
    },
  };
  return player;
}
