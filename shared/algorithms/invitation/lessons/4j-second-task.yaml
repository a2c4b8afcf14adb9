title:
  en: A second task
  es: Una segunda tarea
algorithm: invitation
groups: [[6, 1, 2, 3, 4, 5]]
steps:
  - wait: 1200
  - say:
      en: "A group exists to do a task. So far, all the processes have had the same task."
      es: "Un grupo existe para hacer una tarea. Hasta ahora, todos los procesos tenían la misma."
  - ask:
      en: "P2 and P3 are about to get another task, “backup”. The network is working. Which groups will there be in the end?"
      es: "P2 y P3 van a recibir otra tarea, «backup». La red funciona bien. ¿Qué grupos habrá al final?"
  - task: { name: backup, processes: [2, 3] }
  - settle
  - expect: [[6, 1, 4, 5], [3, 2]]
  - say:
      en: "Rule 8: groups merge only if they have the same task. P3 and P6 hear each other, but their groups stay apart."
      es: "Regla 8: solo se fusionan los grupos que tienen la misma tarea. P3 y P6 se oyen, pero sus grupos siguen separados."
  - rule: 8
  - task: { name: main, processes: [2, 3] }
  - settle
  - expect: [[6, 1, 2, 3, 4, 5]]
  - say:
      en: "The backup is done, and P2 and P3 are back on the main task. They started alone, and were invited like any newcomers."
      es: "La copia ha terminado, y P2 y P3 han vuelto a la tarea principal. Empezaron solos y fueron invitados como cualquier recién llegado."
