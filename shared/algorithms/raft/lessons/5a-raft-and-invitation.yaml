title:
  en: One split, two answers
  es: Una partición, dos respuestas
algorithm: raft
groups: [[5, 1, 2, 3, 4]]
steps:
  - wait: 1200
  - say:
      en: "In Raft, a leader needs the votes of a majority of all the processes. Each election begins a new term. P5 is the leader of term 1."
      es: "En Raft, el líder necesita los votos de la mayoría de todos los procesos. Cada elección abre un mandato nuevo. P5 es el líder del mandato 1."
  - partition: [[1, 2], [3, 4, 5]]
  - ask:
      text:
        en: "The network splits. Who will be a leader in the end?"
        es: "La red se divide. ¿Quién será líder al final?"
      about: coordinators
  - settle
  - expect: [[5, 3, 4]]
  - say:
      en: "P1 and P2 keep holding elections, but two of five is not a majority. Their side does no work, so the two sides cannot disagree."
      es: "P1 y P2 convocan una elección tras otra, pero dos de cinco no son mayoría. Su lado no trabaja, y así los dos lados no pueden contradecirse."
  - heal
  - settle
  - expect: [[coordinator, 1, 2, 3, 4, 5]]
  - say:
      en: "The network was repaired. P1 and P2 had a later term, which forced a new election. Ids give no priority in Raft: a random timeout decided."
      es: "La red se reparó. P1 y P2 tenían un mandato posterior, que forzó otra elección. En Raft los ids no dan prioridad: decidió un temporizador aleatorio."
  - settings: { algorithm: invitation }
  - settle
  - partition: [[1, 2], [3, 4, 5]]
  - ask:
      en: "Now the same five run the invitation algorithm, and the network splits in the same way. Which groups will there be in the end?"
      es: "Ahora los mismos cinco usan el algoritmo de invitación, y la red se divide igual. ¿Qué grupos habrá al final?"
  - settle
  - expect: [[2, 1], [5, 3, 4]]
  - say:
      en: "Under invitation both sides keep working, and may disagree. Under Raft the minority stops, so that they never disagree."
      es: "Con la invitación los dos lados siguen trabajando, y pueden contradecirse. Con Raft la minoría se detiene, para que eso nunca ocurra."
  - heal
  - settings: { algorithm: raft, elections: manual }
  - wait: 500
  - ask:
      text:
        en: "All five have restarted under Raft, and your timeout will run out first. You are P2: choose what you do at each step."
        es: "Los cinco se han reiniciado con Raft, y tu temporizador vencerá primero. Eres P2: elige qué haces en cada paso."
      about: trace
      process: 2
  - initiate: 2
  - settle
  - say:
      en: "Its own vote and two more were a majority of five, so P2 did not wait for the rest."
      es: "Su voto y dos más son mayoría de cinco, así que P2 no esperó a los demás."
