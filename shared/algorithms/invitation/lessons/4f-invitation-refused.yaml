title:
  en: An invitation is refused
  es: Una invitación rechazada
algorithm: invitation
elections: manual
groups: [[3, 1, 2], [4]]
steps:
  - wait: 1100
  - say:
      en: "P3 leads a group of three, and P4 only itself. P3 is about to invite P4, and nobody else will invite."
      es: "P3 coordina un grupo de tres y P4 está solo. P3 va a invitar a P4, y nadie más invitará."
  - ask:
      text:
        en: "You are P4, alone, and a group of three is about to invite you. What will you do?"
        es: "Eres P4, estás solo y va a invitarte un grupo de tres. ¿Qué harás?"
      about: decision
      process: 4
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
  - ask:
      text:
        en: "P3 has accepted. Suppose there were no priority test, and two coordinators invited each other at once. What could go wrong?"
        es: "P3 ha aceptado. Supón que no se comparan prioridades y que dos coordinadores se invitan a la vez. ¿Qué podría salir mal?"
      choices:
        - en: "Both would lead the same group."
          es: "Los dos coordinarían el mismo grupo."
        - en: "Both would issue the same group number."
          es: "Los dos usarían el mismo número de grupo."
        - en: "Both would accept, and neither would lead."
          es: "Aceptarían los dos y no coordinaría ninguno."
      right: 3
  - say:
      en: "Each would give up its own group to wait for the other. Priority breaks that tie: of any two coordinators, only one can accept."
      es: "Cada uno dejaría su grupo para esperar al otro. La prioridad deshace el empate: de dos coordinadores, solo uno puede aceptar."
