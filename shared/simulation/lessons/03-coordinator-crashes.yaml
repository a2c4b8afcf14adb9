title:
  en: The coordinator crashes and returns
  es: El coordinador cae y vuelve
processes: 5
groups: [[5, 1, 2, 3, 4]]
steps:
  - wait: 1200
  - say:
      en: "5 leads. The arc around each member is its patience, and every call from 5 fills it again."
      es: "Coordina 5. El arco de cada miembro es su paciencia, y cada llamada de 5 vuelve a llenarlo."
  - crash: 5
  - wait: 1000
  - expect: [[5, 1, 2, 3, 4]]
  - say:
      en: "5 has crashed, and said no goodbye. The others still believe in it. All that they will ever notice is silence."
      es: "5 ha caído sin despedirse. Los demás siguen creyendo en él. Lo único que llegarán a notar es el silencio."
  - until: are-you-there
  - ask:
      en: "The members grow doubtful, and ask 5 directly. No answer will come. How will the groups end up?"
      es: "Los miembros empiezan a dudar y preguntan a 5 directamente. No habrá respuesta. ¿Cómo acabarán los grupos?"
  - until: invite
  - say:
      en: "Their patience has run out, and each has formed a group of one. The old roster says that 4 is next, so 4 invites at once."
      es: "Se les acabó la paciencia y cada uno ha formado un grupo de uno. Según la antigua lista sigue 4, así que 4 invita enseguida."
  - settle
  - expect: [[4, 1, 2, 3]]
  - say:
      en: "4 leads now. Most of the time went on noticing the crash, and little on the election itself."
      es: "Ahora coordina 4. Casi todo el tiempo se fue en notar la caída, y poco en la elección misma."
  - start: 5
  - say:
      en: "5 is back, and remembers only its counter. It cannot claim its old group, so it starts a new one with a fresh number."
      es: "5 ha vuelto y solo recuerda su contador. No puede reclamar su antiguo grupo, así que crea otro con un número nuevo."
  - settle
  - expect: [[5, 1, 2, 3, 4]]
  - say:
      en: "5 leads again, through an ordinary merge. Recovery needs no rules of its own: every trouble leads to a group of one."
      es: "5 vuelve a coordinar, gracias a una fusión corriente. Recuperarse no exige reglas propias: todo percance acaba en un grupo de uno."
