title:
  en: What it costs, and how to save it
  es: Cuánto cuesta y cómo abaratarlo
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
      en: "Each of the nine invites the other eight: 72 invitations, of which 8 will be accepted. With n processes that is (n−1)(n−2)."
      es: "Cada uno de los nueve invita a los otros ocho: 72 invitaciones, de las que se aceptarán 8. Con n procesos son (n−1)(n−2)."
  - settle
  - expect: [[9, 1, 2, 3, 4, 5, 6, 7, 8]]
  - say:
      en: "That took 88 messages. Now the same ten will run our tuned form, whose shortcuts are marked + in the code."
      es: "Han hecho falta 88 mensajes. Ahora los mismos diez ejecutarán nuestra versión optimizada, con sus atajos marcados con + en el código."
  - settings: { algorithm: invitation-tuned }
  - start: 10
  - settle
  - expect: [[10, 1, 2, 3, 4, 5, 6, 7, 8, 9]]
  - crash: 10
  - ask:
      text:
        en: "P10 came back, led, and has crashed again. This time everyone remembers the old roster. How many invitations will it take?"
        es: "P10 volvió, coordinó y ha caído otra vez. Ahora todos recuerdan la lista anterior. ¿Cuántas invitaciones harán falta?"
      about: messages
      kinds: [invite]
  - until: invite
  - wait: 250
  - say:
      en: "Everyone has the old roster, so all know that P9 is next. It alone invites, and the rest wait for it: 8 invitations, or n−2."
      es: "Todos tienen la lista anterior y saben que el siguiente es P9. Solo invita él, y los demás lo esperan: 8 invitaciones, es decir, n−2."
  - settle
  - expect: [[9, 1, 2, 3, 4, 5, 6, 7, 8]]
  - say:
      en: "33 messages instead of 88, and sooner. The price is more rules, and the saving holds only if the successor is alive."
      es: "33 mensajes en vez de 88, y en menos tiempo. A cambio hay más reglas, y el ahorro solo se cumple si el sucesor sigue vivo."
