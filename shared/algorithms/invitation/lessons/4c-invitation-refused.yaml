title:
  en: An invitation is refused
  es: Una invitación rechazada
algorithm: invitation
elections: manual
groups: [[3, 1, 2], [4]]
steps:
  - wait: 1100
  - ask:
      en: "P3 leads three processes, and P4 only itself. P3 is about to invite P4, and nobody else will invite. How will the groups end up?"
      es: "P3 coordina a tres procesos y P4 está solo. P3 va a invitar a P4, y nadie más invitará. ¿Cómo quedarán los grupos?"
  - initiate: 3
  - wait: 250
  - say:
      en: "P3 opens a merge under a fresh number, 3.2, and invites P4."
      es: "P3 abre una fusión con un número nuevo, el 3.2, e invita a P4."
  - wait: 250
  - say:
      en: "P4 outranks P3, so it refuses. There is no message for that: it simply does not answer."
      es: "P4 tiene más prioridad que P3, así que la rechaza. No hay un mensaje para eso: simplemente no responde."
  - settle
  - expect: [[3, 1, 2], [4]]
  - say:
      en: "Nobody joined, so P3 kept its group and its number. Size counts for nothing. Now P4 will invite."
      es: "No se unió nadie, así que P3 conserva su grupo y su número. El tamaño no cuenta. Ahora invitará P4."
  - initiate: 4
  - settle
  - expect: [[4, 1, 2, 3]]
  - say:
      en: "P3 accepted. Without the priority test, two coordinators that invite each other could both accept, and neither would lead."
      es: "P3 ha aceptado. Sin comparar prioridades, dos coordinadores que se invitan a la vez podrían aceptar los dos, y no coordinaría ninguno."
