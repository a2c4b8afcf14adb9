title:
  en: Tanenbaum’s ring
  es: El anillo de Tanenbaum
algorithm: ring-tanenbaum
elections: manual
processes: [0, 1, 2, 3, 4, 5, 6, 7]
groups: [[7, 0, 1, 2, 3, 4, 5, 6]]
steps:
  - say:
      en: "Tanenbaum’s ring is a different algorithm. Its message collects the id of every process that it passes, and nobody drops it."
      es: "El anillo del Tanenbaum es otro algoritmo. Su mensaje recoge el id de cada proceso por el que pasa, y nadie lo descarta."
  - crash: 7
  - ask:
      text:
        en: "P7 has crashed. P2 and P5 will notice at the same time. How many “election” messages will be sent? Count those to P7 too."
        es: "P7 ha caído. P2 y P5 lo notarán a la vez. ¿Cuántos mensajes «elección» se enviarán? Cuenta también los que vayan a P7."
      about: messages
      kinds: [election]
  - initiate: [2, 5]
  - wait: 750
  - say:
      en: "Rule 2: two lists are going round, and each process adds its own id to them."
      es: "Regla 2: hay dos listas dando la vuelta, y cada proceso les añade su id."
  - rule: 2
  - until: coordinator
  - wait: 250
  - say:
      en: "Rule 3: a list is back where it began, with every living id. The highest is 6. The list goes round again, as “coordinator”."
      es: "Regla 3: una lista ha vuelto a su origen, con todos los ids vivos. El más alto es el 6. La lista da otra vuelta, como «coordinador»."
  - rule: 3
  - settle
  - expect: [[6, 0, 1, 2, 3, 4, 5]]
  - say:
      en: "Each of the two lists went round twice. 14 “election” and 14 “coordinator” messages arrived, and 2 more of each were lost at P7."
      es: "Cada una de las dos listas dio dos vueltas. Llegaron 14 mensajes «elección» y 14 «coordinador», y otros 2 de cada tipo se perdieron en P7."
  - crash: 6
  - ask:
      text:
        en: "P6 has crashed too, and you are about to notice. You are P5: choose what you do at each step."
        es: "También ha caído P6, y estás a punto de notarlo. Eres P5: elige qué haces en cada paso."
      about: trace
      process: 5
  - initiate: 5
  - settle
  - say:
      en: "P5 had to skip two crashed processes each time round. Its own list told it that it had won."
      es: "P5 tuvo que saltarse a dos procesos caídos en cada vuelta. Supo que había ganado por su propia lista."
