title:
  en: Several initiators
  es: Varios iniciadores
algorithm: ring
elections: manual
processes: [5, 4, 3, 2, 1]
steps:
  - ask:
      en: "Here the ids fall along the ring, and all five will start at once. Who will follow whom in the end?"
      es: "Aquí los ids decrecen a lo largo del anillo, y los cinco van a empezar a la vez. ¿Quién seguirá a quién al final?"
  - initiate: [1, 2, 3, 4, 5]
  - wait: 250
  - say:
      en: "Five elections are under way, and every process is a participant."
      es: "Hay cinco elecciones en marcha y todos los procesos participan."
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
  - say:
      en: "One winner, and 5 elected messages. With rising ids, all but the highest die after one hop: 2n−1 = 9 election messages."
      es: "Un solo ganador y 5 mensajes de «elegido». Con ids crecientes, todos menos el mayor mueren al primer salto: 2n−1 = 9 de elección."
