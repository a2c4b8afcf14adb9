title:
  en: A crash in mid-merge
  es: Una caída en plena fusión
processes: 6
groups: [[3, 1, 2], [6, 4, 5]]
steps:
  - say:
      en: "Two groups are about to find each other. 6 has the higher priority, so it will do the inviting."
      es: "Dos grupos están a punto de encontrarse. 6 tiene más prioridad, así que será quien invite."
  - until: accept
  - say:
      en: "3 has accepted and is notifying its members. It has given up its own group, and the new one is not confirmed: the worst moment for a crash."
      es: "3 ha aceptado y avisa a sus miembros. Ha dejado su grupo y el nuevo no está confirmado: el peor momento para una caída."
  - crash: 6
  - ask:
      en: "And now the inviter crashes. How will the groups end up?"
      es: "Y justo ahora cae quien invitaba. ¿Cómo acabarán los grupos?"
  - wait: 1500
  - say:
      en: "1, 2 and 3 are waiting for a ready that will never come. Every wait has a timer, so nobody is stuck for good."
      es: "1, 2 y 3 esperan una confirmación que nunca llegará. Toda espera tiene un plazo, así que nadie se queda atascado."
  - settle
  - expect: [[5, 1, 2, 3, 4]]
  - say:
      en: "Nobody tried to repair the broken merge. Each fell back to a group of one, and ordinary merges did the rest."
      es: "Nadie intentó arreglar la fusión rota. Cada uno volvió a un grupo de uno, y las fusiones de siempre hicieron el resto."
