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
        en: "P6 has crashed, and the lowest, P1, is about to notice. How many election messages will be sent, counting those to P6?"
        es: "P6 ha caído y lo va a notar el menor, P1. ¿Cuántos mensajes de elección se enviarán, contando los que vayan a P6?"
      about: messages
      kinds: [election]
  - initiate: 1
  - wait: 750
  - say:
      en: "P1 has woken everyone, and now each asks everyone above it: 5 + 4 + 3 + 2 + 1 = 15 election messages, or n(n−1)/2."
      es: "P1 los ha despertado a todos y cada uno pregunta a sus mayores: 5 + 4 + 3 + 2 + 1 = 15 mensajes de elección, es decir, n(n−1)/2."
  - settle
  - expect: [[5, 1, 2, 3, 4]]
  - say:
      en: "The worst case: 15 election, 10 answer and 4 coordinator messages. It grows with n². Now P6 returns, to crash once more."
      es: "El peor caso: 15 de elección, 10 respuestas y 4 de coordinador. Crece con n². Ahora P6 vuelve, para caer otra vez."
  - start: 6
  - initiate: 6
  - settle
  - crash: 6
  - ask:
      text:
        en: "P6 has crashed again, and this time the second highest, P5, will notice. How many messages will there be in all, apart from heartbeats?"
        es: "P6 ha vuelto a caer, y esta vez lo notará el segundo mayor, P5. ¿Cuántos mensajes habrá en total, sin contar los latidos?"
      about: messages
  - initiate: 5
  - wait: 250
  - say:
      en: "P5 has only P6 to ask."
      es: "P5 solo tiene que preguntar a P6."
  - settle
  - expect: [[5, 1, 2, 3, 4]]
  - say:
      en: "The best case: n−2 = 4 coordinator messages, and the one election message to the dead."
      es: "El mejor caso: n−2 = 4 mensajes de coordinador, más el de elección que se envió al caído."
