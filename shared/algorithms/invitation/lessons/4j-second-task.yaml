title:
  en: A second task
  es: Una segunda tarea
algorithm: invitation
groups: [[6, 1, 2, 3, 4, 5]]
steps:
  - wait: 1200
  - say:
      en: "A group exists to do a task. It grows as large as it can, unless some of its processes are needed for another."
      es: "Un grupo existe para hacer una tarea. Crece todo lo que puede, salvo que algunos de sus procesos hagan falta para otra."
  - ask:
      en: "P2 and P3 are about to be given the task “backup”. The network is fine. How will the groups end up?"
      es: "P2 y P3 van a recibir la tarea «backup». La red funciona bien. ¿Cómo quedarán los grupos?"
  - task: { name: backup, processes: [2, 3] }
  - settle
  - expect: [[6, 1, 4, 5], [3, 2]]
  - say:
      en: "Two groups, with no wall between them. P3 and P6 hear each other call, but groups merge only within a task."
      es: "Dos grupos, sin partición de por medio. P3 y P6 oyen los sondeos del otro, pero solo se fusionan los grupos de una misma tarea."
  - task: { name: main, processes: [2, 3] }
  - settle
  - expect: [[6, 1, 2, 3, 4, 5]]
  - say:
      en: "The backup is done. Back on the main task, P2 and P3 started alone, and were found and invited like any newcomers."
      es: "La copia ha terminado. De vuelta a la tarea principal, P2 y P3 empezaron solos y fueron invitados como cualquier recién llegado."
