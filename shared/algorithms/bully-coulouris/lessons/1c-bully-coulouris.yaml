title:
  en: Coulouris’s bully
  es: El matón de Coulouris
algorithm: bully-coulouris
elections: manual
groups: [[4, 1, 2, 3]]
steps:
  - say:
      en: "The books differ. In Coulouris, a process that notices the crash of its coordinator does not send it “election”."
      es: "Los libros difieren. En el Coulouris, el proceso que nota la caída de su coordinador no le envía «elección»."
  - crash: 4
  - ask:
      text:
        en: "P4 has crashed, and only P1 is about to notice. How many “election” messages will be sent? Count any to P4 too."
        es: "P4 ha caído y solo lo va a notar P1. ¿Cuántos mensajes «elección» se enviarán? Cuenta también los que vayan a P4."
      about: messages
      kinds: [election]
  - initiate: 1
  - wait: 250
  - say:
      en: "Rule 1: P1 writes only to P2 and P3. In Tanenbaum’s book it would write to P4 too."
      es: "Regla 1: P1 solo escribe a P2 y P3. En el Tanenbaum escribiría también a P4."
  - rule: 1
  - wait: 500
  - say:
      en: "P2 and P3 have not noticed the crash, so they do write to P4. That makes 2 + 2 + 1 = 5 “election” messages."
      es: "P2 y P3 no han notado la caída, así que sí escriben a P4. Son 2 + 2 + 1 = 5 mensajes «elección»."
  - settle
  - expect: [[3, 1, 2]]
  - say:
      en: "P3 had no answer from P4, so it has won."
      es: "P3 no tuvo respuesta de P4, así que ha ganado."
  - start: 4
  - initiate: 4
  - settle
  - crash: 4
  - ask:
      text:
        en: "P4 came back and has crashed again. This time P3 will notice first. How many messages will be sent in all? Leave out heartbeats."
        es: "P4 volvió y ha caído otra vez. Ahora lo notará primero P3. ¿Cuántos mensajes se enviarán en total? No cuentes los latidos."
      about: messages
  - initiate: 3
  - settle
  - expect: [[3, 1, 2]]
  - say:
      en: "P3 had nobody to ask, so it won at once. That is the best case in Coulouris: n−2 = 2 messages, and one message delay."
      es: "P3 no tenía a quién preguntar, así que ganó en el acto. Es el mejor caso del Coulouris: n−2 = 2 mensajes y un solo retardo."
  - start: 4
  - initiate: 4
  - settle
  - crash: 4
  - ask:
      text:
        en: "P4 has crashed a third time, and only you will notice. You are P2: choose what you do at each step."
        es: "P4 ha caído por tercera vez y solo tú lo vas a notar. Eres P2: elige qué haces en cada paso."
      about: trace
      process: 2
  - initiate: 2
  - settle
  - say:
      en: "P2 had noticed the crash, so it did not write to P4. P3 had not noticed it, so it did."
      es: "P2 había notado la caída, así que no escribió a P4. P3 no la había notado, y sí le escribió."
