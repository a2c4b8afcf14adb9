title:
  en: Several initiators
  es: Varios iniciadores
algorithm: ring
elections: manual
processes: [5, 4, 3, 2, 1]
steps:
  - say:
      en: "Here the ids fall along the ring, and all five will start at once."
      es: "Aquí los ids decrecen a lo largo del anillo, y los cinco van a empezar a la vez."
  - initiate: [1, 2, 3, 4, 5]
  - wait: 250
  - say:
      en: "Five elections are under way, and every process is a participant."
      es: "Hay cinco elecciones en marcha y todos los procesos participan."
  - ask:
      text:
        en: "You are P5, and the id 1 is about to reach you. What do you do?"
        es: "Eres P5 y está a punto de llegarte el id 1. ¿Qué haces?"
      about: decision
      process: 5
  - wait: 500
  - say:
      en: "P5 has dropped the 1, because it already takes part with a better id. The other four travel on."
      es: "P5 ha descartado el 1, porque ya participa con un id mejor. Los otros cuatro siguen su camino."
  - until: elected
  - say:
      en: "Each id travelled until it met a higher one: 1 + 2 + 3 + 4 + 5 = 15 messages, or n(n+1)/2. Only the 5 came home."
      es: "Cada id viajó hasta topar con uno mayor: 1 + 2 + 3 + 4 + 5 = 15 mensajes, es decir, n(n+1)/2. Solo el 5 volvió a casa."
  - settle
  - expect: [[5, 1, 2, 3, 4]]
  - ask:
      text:
        en: "One winner, after 15 election messages. How many would the same five send if the ids rose along the ring?"
        es: "Un solo ganador, tras 15 mensajes de elección. ¿Cuántos enviarían los mismos cinco si los ids crecieran a lo largo del anillo?"
      choices: [5, 9, 15, 25]
      right: 2
  - say:
      en: "With rising ids, all but the highest die after one hop: 4 + 5 = 9 election messages, or 2n−1. Either way, 5 elected messages follow."
      es: "Con ids crecientes, todos menos el mayor mueren al primer salto: 4 + 5 = 9 de elección, es decir, 2n−1. En ambos casos siguen 5 de «elegido»."
