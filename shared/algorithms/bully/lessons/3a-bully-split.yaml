title:
  en: A split network
  es: Una red dividida
algorithm: bully
groups: [[6, 1, 2, 3, 4, 5]]
steps:
  - wait: 1200
  - say:
      en: "Bully and ring promise one coordinator for everybody. Both assume that every message arrives, and in time."
      es: "El abusón y el anillo garantizan un único coordinador para todos. Los dos suponen que todo mensaje llega, y a tiempo."
  - partition: [[1, 2, 3], [4, 5, 6]]
  - ask:
      text:
        en: "The network splits, and no message crosses the wall. Who will act as a coordinator?"
        es: "La red se divide y ningún mensaje pasa al otro lado. ¿Quién actuará como coordinador?"
      about: coordinators
  - settle
  - expect: [[3, 1, 2], [6, 4, 5]]
  - say:
      en: "To P3, a wall looks just like three crashes, so it won. Now P3 and P6 each claim the whole system."
      es: "Para P3, una partición es igual que tres caídas, así que ha ganado. Ahora P3 y P6 se creen coordinadores de todo el sistema."
  - heal
  - ask:
      en: "The network heals. Who will follow whom in the end?"
      es: "La red se repara. ¿Quién seguirá a quién al final?"
  - settle
  - expect: [[3, 1, 2], [6, 4, 5]]
  - say:
      en: "Nothing changed. Everyone hears its own coordinator, so nobody has a reason to hold an election. The promise stays broken."
      es: "No cambia nada. Cada uno oye a su coordinador, así que nadie tiene motivo para convocar. La garantía sigue rota."
  - settings: { algorithm: ring }
  - settle
  - partition: [[1, 2, 3], [4, 5, 6]]
  - settle
  - heal
  - settle
  - expect: [[3, 1, 2], [6, 4, 5]]
  - say:
      en: "The ring, split and healed in the same way, ends just as badly. Neither has a rule for meeting a rival. Invitation is that rule."
      es: "El anillo, con la misma partición, acaba igual de mal. Ninguno tiene una regla para cuando aparece un rival. La invitación es esa regla."
