title:
  en: The book’s example
  es: El ejemplo del libro
algorithm: bully
elections: manual
groups: [[7, 0, 1, 2, 3, 4, 5, 6]]
steps:
  - say:
      en: "Eight processes, P0 to P7, know each other’s ids. P7 is the coordinator. It is about to crash, and P4 will notice first."
      es: "Ocho procesos, de P0 a P7, conocen los ids de todos. P7 es el coordinador. Está a punto de caer, y P4 lo notará primero."
  - crash: 7
  - initiate: 4
  - wait: 250
  - say:
      en: "Rule 1: P4 sends “election” to every higher id: P5, P6 and P7. It cannot be sure that P7 has crashed."
      es: "Regla 1: P4 envía «elección» a todos los ids mayores: P5, P6 y P7. No puede estar seguro de que P7 haya caído."
  - rule: 1
  - ask:
      text:
        en: "You are P5. The “election” message from P4 is about to reach you. What do you do?"
        es: "Eres P5. Está a punto de llegarte el mensaje «elección» de P4. ¿Qué haces?"
      about: decision
      process: 5
  - wait: 500
  - say:
      en: "Rule 2: P5 and P6 answer “OK”, which tells P4 to stand down. Each of them holds its own election."
      es: "Regla 2: P5 y P6 responden «OK», con lo que P4 se retirará. Cada uno convoca su propia elección."
  - rule: 2
  - ask:
      text:
        en: "P5 and P6 are each holding an election. Who will be the coordinator in the end?"
        es: "P5 y P6 han convocado cada uno su elección. ¿Quién será el coordinador al final?"
      about: coordinators
  - wait: 500
  - say:
      en: "P6 answers “OK” to P5. Nobody will answer P6, but it must wait for its timeout to be sure."
      es: "P6 responde «OK» a P5. A P6 no le responderá nadie, pero para estar seguro debe esperar a que venza su temporizador."
  - until: coordinator
  - wait: 250
  - say:
      en: "Rule 4: nobody has answered P6, so it has won. It sends “coordinator” to every lower id."
      es: "Regla 4: nadie ha respondido a P6, así que ha ganado. Envía «coordinador» a todos los ids menores."
  - rule: 4
  - settle
  - expect: [[6, 0, 1, 2, 3, 4, 5]]
  - say:
      en: "That took 6 “election”, 3 “OK” and 6 “coordinator” messages. The count includes the three that were sent to the crashed P7."
      es: "Han hecho falta 6 mensajes «elección», 3 «OK» y 6 «coordinador». La cuenta incluye los tres que se enviaron a P7, caído."
  - start: 7
  - ask:
      text:
        en: "P7 restarts, and is about to hold an election. P6 is doing the job well. Who will be the coordinator in the end?"
        es: "P7 se reinicia y va a convocar una elección. P6 está haciendo bien su trabajo. ¿Quién será el coordinador al final?"
      about: coordinators
  - initiate: 7
  - settle
  - expect: [[7, 0, 1, 2, 3, 4, 5, 6]]
  - say:
      en: "P7 has pushed P6 aside. The highest id that is alive always takes over, and that is why the algorithm is called “bully”."
      es: "P7 ha desplazado a P6. Siempre se impone el id más alto que esté vivo, y por eso el algoritmo se llama «del matón»."
  - crash: 7
  - initiate: 3
  - ask:
      text:
        en: "P7 has crashed again, and P3 has noticed. You are P5: choose what you do at each step."
        es: "P7 ha vuelto a caer y lo ha notado P3. Eres P5: elige qué haces en cada paso."
      about: trace
      process: 5
  - settle
  - say:
      en: "P5 answered every “election” message, but it held only one election of its own."
      es: "P5 respondió a todos los mensajes «elección», pero solo convocó una elección propia."
