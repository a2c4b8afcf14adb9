title:
  en: A crash during a merge
  es: Una caída durante una fusión
algorithm: invitation
groups: [[3, 1, 2], [6, 4, 5]]
steps:
  - say:
      en: "Two groups are about to find each other. Both coordinators will invite, and the higher id, P6, will be accepted."
      es: "Dos grupos están a punto de encontrarse. Invitarán los dos coordinadores, y se aceptará al del id más alto, P6."
  - until: accept
  - say:
      en: "Rule 3: P3 accepts, and notifies its members. It has given up its old group, and the new one has not been announced yet."
      es: "Regla 3: P3 acepta y avisa a sus miembros. Ha dejado su antiguo grupo, y el nuevo aún no se ha anunciado."
  - rule: 3
  - crash: 6
  - ask:
      text:
        en: "At this worst of moments, P6 crashes. Who will be a coordinator in the end?"
        es: "Justo ahora, en el peor momento, cae P6. ¿Quién será coordinador al final?"
      about: coordinators
  - wait: 1500
  - say:
      en: "P1, P2 and P3 are waiting for a “ready” that will never come. But that wait has a timeout too, so nobody waits for ever."
      es: "P1, P2 y P3 esperan una confirmación de P6 que no llegará. Pero esa espera también tiene un temporizador: nadie espera para siempre."
  - settle
  - expect: [[5, 1, 2, 3, 4]]
  - say:
      en: "Nobody tried to repair the broken merge. Each process started alone again, and an ordinary merge did the rest."
      es: "Nadie intentó arreglar la fusión fallida. Cada proceso volvió a empezar solo, y una fusión normal hizo el resto."
