title:
  en: One initiator
  es: Un solo iniciador
algorithm: ring
elections: manual
processes: [1, 4, 2, 6, 3, 5]
steps:
  - ask:
      text:
        en: "Each process sends only to the next one in the ring. P3 is about to start an election. How many “election” and “elected” messages will it take?"
        es: "Cada proceso solo envía al siguiente del anillo. P3 va a iniciar una elección. ¿Cuántos mensajes «elección» y «elegido» harán falta en total?"
      about: messages
  - initiate: 3
  - wait: 250
  - say:
      en: "Rule 1: P3 sends “election” with its own id. It is now a participant in the election."
      es: "Regla 1: P3 envía «elección» con su propio id. Ya es participante en la elección."
  - rule: 1
  - wait: 500
  - say:
      en: "Rule 3: P5 has a higher id than 3, so it sends 5 instead. The message always carries the highest id so far."
      es: "Regla 3: P5 tiene un id mayor que 3, así que envía el 5 en su lugar. El mensaje lleva siempre el id más alto visto hasta ahora."
  - rule: 3
  - wait: 2000
  - say:
      en: "After 5 messages it has reached P6, the highest id. But P6 cannot know that it is the highest until its id has gone all the way round."
      es: "Tras 5 mensajes ha llegado a P6, el id más alto. Pero P6 no sabrá que lo es hasta que su id dé la vuelta completa."
  - until: elected
  - wait: 250
  - say:
      en: "Rule 4: the id of P6 has come back to it, so no id is higher. P6 sends “elected” round the ring to tell everyone."
      es: "Regla 4: a P6 le ha vuelto su propio id, así que no hay ninguno mayor. P6 envía «elegido» por el anillo para avisar a todos."
  - rule: 4
  - settle
  - expect: [[6, 1, 2, 3, 4, 5]]
  - say:
      en: "That took 5 + 6 + 6 = 17 messages, or 3n−1. It is the worst case, since P3 comes just after the winner. If P6 had started, it would be 2n."
      es: "Son 5 + 6 + 6 = 17 mensajes, es decir, 3n−1. Es el peor caso, porque P3 va justo después del ganador. Si hubiera empezado P6, serían 2n."
  - initiate: [1, 3]
  - ask:
      text:
        en: "P1 and P3 have each started an election. You are P4: choose what you do at each step."
        es: "P1 y P3 han iniciado cada uno una elección. Eres P4: elige qué haces en cada paso."
      about: trace
      process: 4
  - settle
  - say:
      en: "P4 replaced the id that was lower than its own, and forwarded the higher ones."
      es: "P4 sustituyó el id menor que el suyo y reenvió los mayores."
