title:
  en: A crash in mid-merge
  es: Una caída en plena fusión
algorithm: invitation
groups: [[3, 1, 2], [6, 4, 5]]
steps:
  - say:
      en: "Two groups are about to find each other. Both coordinators will invite, but only P6 has the priority to be accepted."
      es: "Dos grupos están a punto de descubrirse. Invitarán los dos coordinadores, pero solo se aceptará a P6, que tiene más prioridad."
  - until: accept
  - say:
      en: "P3 has accepted and is notifying its members. It has given up its own group, and the new one is not confirmed: the worst moment for a crash."
      es: "P3 ha aceptado y avisa a sus miembros. Ha dejado su grupo y el nuevo no está confirmado: el peor momento para una caída."
  - crash: 6
  - ask:
      text:
        en: "And now the inviter crashes. Who will lead in the end?"
        es: "Y justo ahora cae el que invitaba. ¿Quién coordinará al final?"
      about: coordinators
  - wait: 1500
  - say:
      en: "P1, P2 and P3 are waiting for a ready that will never come. Every wait has a timer, so nobody is stuck for good."
      es: "P1, P2 y P3 esperan una confirmación que no llegará nunca. Toda espera tiene un plazo, así que nadie se queda bloqueado."
  - settle
  - expect: [[5, 1, 2, 3, 4]]
  - say:
      en: "Nobody tried to repair the broken merge. Each fell back to a group of one, and ordinary merges did the rest."
      es: "Nadie intentó arreglar la fusión fallida. Todos volvieron a empezar en un grupo de uno, y las fusiones normales hicieron el resto."
