title:
  en: A split network
  es: Una red dividida
algorithm: bully
groups: [[6, 1, 2, 3, 4, 5]]
steps:
  - wait: 1200
  - say:
      en: "Bully and ring promise one coordinator for all the processes. Both assume that every message arrives in time."
      es: "El matón y el anillo garantizan un único coordinador para todos los procesos. Los dos suponen que todo mensaje llega a tiempo."
  - partition: [[1, 2, 3], [4, 5, 6]]
  - ask:
      text:
        en: "The network splits, and no message crosses the wall. Who will be a coordinator in the end?"
        es: "La red se divide y ningún mensaje pasa al otro lado. ¿Quién será coordinador al final?"
      about: coordinators
  - settle
  - expect: [[3, 1, 2], [6, 4, 5]]
  - say:
      en: "To P3, the split looks just like three crashes, so it won its election. Now P3 and P6 each believe that they lead everyone."
      es: "Para P3, la partición es igual que tres caídas, así que ganó su elección. Ahora P3 y P6 creen, los dos, que coordinan a todos."
  - heal
  - ask:
      en: "The network is repaired. Who will follow whom in the end?"
      es: "La red se repara. ¿Quién seguirá a quién al final?"
  - settle
  - expect: [[3, 1, 2], [6, 4, 5]]
  - say:
      en: "Nothing has changed. Each process hears its own coordinator, so nobody holds an election. There are still two coordinators."
      es: "No ha cambiado nada. Cada proceso oye a su coordinador, así que nadie convoca una elección. Sigue habiendo dos coordinadores."
  - settings: { algorithm: ring }
  - settle
  - partition: [[1, 2, 3], [4, 5, 6]]
  - settle
  - heal
  - settle
  - expect: [[3, 1, 2], [6, 4, 5]]
  - say:
      en: "The ring, after the same split and repair, also ends with two coordinators. Neither bully nor ring has a rule to merge them. Invitation does."
      es: "El anillo, tras la misma partición, también acaba con dos coordinadores. Ni el matón ni el anillo tienen una regla para unirlos. La invitación, sí."
