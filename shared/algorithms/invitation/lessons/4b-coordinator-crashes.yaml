title:
  en: The coordinator crashes and returns
  es: El coordinador cae y vuelve
algorithm: invitation
groups: [[5, 1, 2, 3, 4]]
steps:
  - wait: 1200
  - say:
      en: "P5 leads. The arc around each member is its patience, and every call from P5 fills it again."
      es: "Coordina P5. El arco de cada miembro es su plazo de espera, y cada sondeo de P5 lo renueva."
  - crash: 5
  - wait: 1000
  - expect: [[5, 1, 2, 3, 4]]
  - ask:
      text:
        en: "P5 has crashed, and said no goodbye. You are P2, and all that you will ever notice is silence. What do you do?"
        es: "P5 ha caído sin avisar. Eres P2, y lo único que notarás es el silencio. ¿Qué haces?"
      about: decision
      process: 2
  - wait: 2300
  - expect: [[1], [2], [3], [4]]
  - say:
      en: "Their patience has run out. Nobody is next in line: each simply forms a group of one, as when it started."
      es: "Se ha agotado el plazo. No hay sucesor previsto: cada uno forma un grupo de uno, como al arrancar."
  - ask:
      text:
        en: "Four coordinators are about to hear each other call. How many invitations will be sent before they are one group?"
        es: "Cuatro coordinadores están a punto de oírse entre sí. ¿Cuántas invitaciones se enviarán hasta que formen un solo grupo?"
      about: messages
      kinds: [invite]
  - until: invite
  - wait: 200
  - say:
      en: "All four have heard each other, so all four invite: twelve invitations. Only the three from P4 will be accepted."
      es: "Los cuatro se han oído entre sí, y los cuatro invitan: doce invitaciones. Solo se aceptarán las tres de P4."
  - wait: 300
  - say:
      en: "Each refuses the invitations of lower priority, and keeps the highest of the rest. P4 refuses them all."
      es: "Cada uno rechaza las invitaciones de menor prioridad y guarda la mejor de las demás. P4 las rechaza todas."
  - settle
  - expect: [[4, 1, 2, 3]]
  - say:
      en: "P4 leads now, after 12 invite, 3 accept and 3 ready messages."
      es: "Ahora coordina P4, tras 12 invitaciones, 3 aceptaciones y 3 confirmaciones."
  - start: 5
  - say:
      en: "P5 is back, and remembers only its counter. It cannot claim its old group, so it starts a new one with a fresh number."
      es: "P5 ha vuelto y solo recuerda su contador. No puede reclamar su antiguo grupo, así que forma otro con un número nuevo."
  - ask:
      text:
        en: "Who will lead in the end?"
        es: "¿Quién coordinará al final?"
      about: coordinators
  - settle
  - expect: [[5, 1, 2, 3, 4]]
  - say:
      en: "P5 leads again, through an ordinary merge. Recovery needs no rules of its own: every trouble leads to a group of one."
      es: "P5 vuelve a coordinar tras una fusión normal. La recuperación no necesita reglas propias: todo fallo acaba en un grupo de uno."
  - crash: 5
  - ask:
      text:
        en: "Now you. P5 has crashed again. Take P2 through the election, move by move."
        es: "Ahora tú. P5 ha vuelto a caer. Lleva a P2 por la elección, jugada a jugada."
      about: trace
      process: 2
  - settle
  - say:
      en: "P2 invited, like everyone else, and then gave way to the best invitation that it got."
      es: "P2 invitó, como todos, y luego cedió ante la mejor invitación que recibió."
