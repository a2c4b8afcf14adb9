title: { en: Saved with 1.0, es: Guardado con la 1.0 }
Processes: "5"
groups: [[5, 1, 2, 3, 4]]
steps:
  - wait: 600
  - crash: 5
  - until: are-you-there
  - ask: How will the groups end up?
  - settle
  - expect: [[4, 1, 2, 3]]
  - task: { name: backup, processes: [1, 2] }
  - say: Two tasks.
  - settle
  - expect: [[2, 1], [4, 3]]
