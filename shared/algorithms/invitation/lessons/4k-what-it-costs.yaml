title:
  en: What it costs
  es: Cuánto cuesta
algorithm: invitation
groups: [[10, 1, 2, 3, 4, 5, 6, 7, 8, 9]]
steps:
  - wait: 1200
  - crash: 10
  - ask:
      text:
        en: "The coordinator of ten crashes. How many invitations will be sent before the other nine are one group again?"
        es: "Cae el coordinador de un grupo de diez. ¿Cuántas invitaciones se enviarán hasta que los otros nueve vuelvan a formar un grupo?"
      about: messages
      kinds: [invite]
  - until: invite
  - wait: 250
  - say:
      en: "Each of the nine invites the other eight: 9 × 8 = 72 invitations. With n processes before the crash, that is (n−1)(n−2)."
      es: "Cada uno de los nueve invita a los otros ocho: 9 × 8 = 72 invitaciones. Con n procesos antes de la caída, son (n−1)(n−2)."
  - settle
  - expect: [[9, 1, 2, 3, 4, 5, 6, 7, 8]]
  - say:
      en: "That took 88 messages in all. Now the same ten will run our tuned form, which adds shortcuts that are not in the books."
      es: "Han hecho falta 88 mensajes en total. Ahora los mismos diez usarán nuestra forma optimizada, con atajos que no están en los libros."
  - settings: { algorithm: invitation-tuned }
  - start: 10
  - settle
  - expect: [[10, 1, 2, 3, 4, 5, 6, 7, 8, 9]]
  - crash: 10
  - ask:
      text:
        en: "P10 came back, led, and has crashed again. This time everyone remembers the list of members. How many invitations will it take?"
        es: "P10 volvió, fue coordinador y ha caído otra vez. Ahora todos recuerdan la lista de miembros. ¿Cuántas invitaciones harán falta?"
      about: messages
      kinds: [invite]
  - until: invite
  - wait: 250
  - say:
      en: "The list tells everyone that P9 is next. Only P9 invites, and the others wait for it: 8 invitations, or n−2."
      es: "Por la lista, todos saben que el siguiente es P9. Solo invita P9, y los demás lo esperan: 8 invitaciones, es decir, n−2."
  - settle
  - expect: [[9, 1, 2, 3, 4, 5, 6, 7, 8]]
  - say:
      en: "33 messages instead of 88, and in less time. But the algorithm is harder to follow, and it saves this much only if P9 is alive."
      es: "33 mensajes en vez de 88, y en menos tiempo. Pero el algoritmo es más complicado, y solo ahorra tanto si P9 sigue vivo."
