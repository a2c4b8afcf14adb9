title:
  en: The worst case and the best
  es: El peor caso y el mejor
algorithm: bully
elections: manual
groups: [[6, 1, 2, 3, 4, 5]]
steps:
  - crash: 6
  - ask:
      text:
        en: "P6 has crashed, and the lowest id, P1, is about to notice. How many “election” messages will be sent? Count those to P6 too."
        es: "P6 ha caído y lo va a notar el id más bajo, P1. ¿Cuántos mensajes «elección» se enviarán? Cuenta también los que vayan a P6."
      about: messages
      kinds: [election]
  - initiate: 1
  - wait: 750
  - say:
      en: "The message from P1 makes everyone hold an election. Each writes to all the higher ids: 5 + 4 + 3 + 2 + 1 = 15, or n(n−1)/2."
      es: "El mensaje de P1 hace que todos convoquen una elección. Cada uno escribe a todos los ids mayores: 5 + 4 + 3 + 2 + 1 = 15, es decir, n(n−1)/2."
  - settle
  - expect: [[5, 1, 2, 3, 4]]
  - say:
      en: "This is the worst case: 15 “election”, 10 “OK” and 4 “coordinator” messages. The total grows with n²."
      es: "Este es el peor caso: 15 mensajes «elección», 10 «OK» y 4 «coordinador». El total crece con n²."
  - start: 6
  - initiate: 6
  - settle
  - crash: 6
  - ask:
      text:
        en: "P6 came back and has crashed again. This time P5 will notice first. How many messages will be sent in all? Leave out heartbeats."
        es: "P6 volvió y ha caído otra vez. Ahora lo notará primero P5. ¿Cuántos mensajes se enviarán en total? No cuentes los latidos."
      about: messages
  - initiate: 5
  - wait: 250
  - say:
      en: "Rule 1: the only id higher than P5 is P6, so P5 sends just one “election” message."
      es: "Regla 1: el único id mayor que P5 es P6, así que P5 envía un solo mensaje «elección»."
  - rule: 1
  - settle
  - expect: [[5, 1, 2, 3, 4]]
  - say:
      en: "This is the best case: 1 “election” message to the crashed P6, and n−2 = 4 “coordinator” messages."
      es: "Este es el mejor caso: 1 mensaje «elección» a P6, caído, y n−2 = 4 mensajes «coordinador»."
