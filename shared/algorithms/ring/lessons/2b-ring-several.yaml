title:
  en: Several initiators
  es: Varios iniciadores
algorithm: ring
elections: manual
processes: [5, 4, 3, 2, 1]
steps:
  - say:
      en: "In this ring the ids go down: 5, 4, 3, 2, 1. All five processes will start an election at the same time."
      es: "En este anillo los ids van de mayor a menor: 5, 4, 3, 2, 1. Los cinco procesos van a iniciar una elección a la vez."
  - initiate: [1, 2, 3, 4, 5]
  - wait: 250
  - say:
      en: "Rule 1: each process sends its own id. All five are now participants."
      es: "Regla 1: cada proceso envía su propio id. Los cinco son ya participantes."
  - rule: 1
  - ask:
      text:
        en: "You are P5. An “election” message with the id 1 is about to reach you. What do you do?"
        es: "Eres P5. Está a punto de llegarte un mensaje «elección» con el id 1. ¿Qué haces?"
      about: decision
      process: 5
  - wait: 500
  - say:
      en: "Rule 3: P5 has dropped the 1, because it is already a participant with a higher id. The other four messages travel on."
      es: "Regla 3: P5 ha descartado el 1, porque ya es participante con un id mayor. Los otros cuatro mensajes siguen su camino."
  - rule: 3
  - until: elected
  - say:
      en: "Each id travelled until it reached P5: 1 + 2 + 3 + 4 + 5 = 15 messages, or n(n+1)/2. Only the 5 went all the way round."
      es: "Cada id viajó hasta llegar a P5: 1 + 2 + 3 + 4 + 5 = 15 mensajes, es decir, n(n+1)/2. Solo el 5 dio la vuelta completa."
  - settle
  - expect: [[5, 1, 2, 3, 4]]
  - ask:
      text:
        en: "That took 15 “election” messages. How many would it take if the ids went up along the ring: 1, 2, 3, 4, 5?"
        es: "Han hecho falta 15 mensajes «elección». ¿Cuántos harían falta si los ids fueran de menor a mayor: 1, 2, 3, 4, 5?"
      choices: [5, 9, 15, 25]
      right: 2
  - say:
      en: "Then every id but the 5 is dropped after one message: 4 + 5 = 9, or 2n−1. In both rings, 5 “elected” messages follow."
      es: "Entonces todos los ids menos el 5 se descartan tras un mensaje: 4 + 5 = 9, es decir, 2n−1. En los dos anillos siguen 5 mensajes «elegido»."
