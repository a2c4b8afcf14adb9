title:
  en: An invitation is ignored
  es: Una invitación ignorada
algorithm: invitation
elections: manual
groups: [[3, 1, 2], [4]]
steps:
  - wait: 1100
  - say:
      en: "P3 leads a group of three, and P4 is alone. In this lesson a coordinator invites only when we tell it to. P3 goes first."
      es: "P3 coordina un grupo de tres y P4 está solo. En esta lección un coordinador solo invita cuando se lo ordenamos. Empieza P3."
  - ask:
      text:
        en: "You are P4, and you are alone. P3, which leads a group of three, is about to invite you. What will you do?"
        es: "Eres P4 y estás solo. P3, que coordina un grupo de tres, va a invitarte. ¿Qué harás?"
      about: decision
      process: 4
  - initiate: 3
  - wait: 250
  - say:
      en: "Rule 2: P3 invites P4 to a new group, 3.2."
      es: "Regla 2: P3 invita a P4 a un grupo nuevo, el 3.2."
  - rule: 2
  - wait: 250
  - say:
      en: "Rule 3: P4 has the higher id, so it ignores the invitation. There is no message to say no."
      es: "Regla 3: P4 tiene el id más alto, así que ignora la invitación. No existe un mensaje para decir que no."
  - rule: 3
  - settle
  - expect: [[3, 1, 2], [4]]
  - say:
      en: "Nobody joined, so P3 keeps its group and its number. Now it is the turn of P4 to invite."
      es: "No se ha unido nadie, así que P3 conserva su grupo y su número. Ahora le toca invitar a P4."
  - initiate: 4
  - settle
  - expect: [[4, 1, 2, 3]]
  - ask:
      text:
        en: "P3 has accepted. Suppose that nobody compared ids, and two coordinators invited each other at the same time. What could go wrong?"
        es: "P3 ha aceptado. Supón que nadie compara los ids y que dos coordinadores se invitan a la vez. ¿Qué podría salir mal?"
      choices:
        - en: "Both would lead the same group."
          es: "Los dos coordinarían el mismo grupo."
        - en: "Both would use the same group number."
          es: "Los dos usarían el mismo número de grupo."
        - en: "Both would accept, and neither would lead."
          es: "Aceptarían los dos y no coordinaría ninguno."
      right: 3
  - say:
      en: "Each would give up its own group and wait for the other. Comparing ids breaks the tie: of two coordinators, only one can accept."
      es: "Cada uno dejaría su grupo y esperaría al otro. Comparar los ids deshace el empate: de dos coordinadores, solo uno puede aceptar."
