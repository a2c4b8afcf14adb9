title:
  en: The book’s example
  es: El ejemplo del libro
algorithm: bully
elections: manual
groups: [[7, 0, 1, 2, 3, 4, 5, 6]]
steps:
  - say:
      en: "Eight processes, P0 to P7, which all know each other’s ids. The rule is simple: the highest one alive must lead."
      es: "Ocho procesos, de P0 a P7, que conocen los ids de todos. La regla es sencilla: debe coordinar el mayor de los vivos."
  - crash: 7
  - ask:
      en: "P7 crashes, and P4 will be the first to notice. Who will follow whom in the end?"
      es: "Cae P7, y el primero en notarlo será P4. ¿Quién seguirá a quién al final?"
  - initiate: 4
  - wait: 250
  - say:
      en: "P4 sends election to every higher id: P5, P6 and P7. It cannot know that P7 is dead."
      es: "P4 envía «elección» a todos los mayores: P5, P6 y P7. No puede saber que P7 ha caído."
  - wait: 500
  - say:
      en: "P5 and P6 answer, which tells P4 to stand down, and each holds its own election."
      es: "P5 y P6 responden, con lo que P4 se retirará, y cada uno convoca su propia elección."
  - wait: 500
  - say:
      en: "P6 answers P5. Nobody will answer P6, but it has to wait to be sure of that."
      es: "P6 responde a P5. A P6 no le responderá nadie, pero tiene que esperar para estar seguro."
  - until: coordinator
  - wait: 250
  - say:
      en: "Its time is up, so P6 has won, and tells every lower process."
      es: "Vence su plazo, así que P6 gana y se lo anuncia a todos los menores."
  - settle
  - expect: [[6, 0, 1, 2, 3, 4, 5]]
  - say:
      en: "6 election, 3 answer and 6 coordinator messages. Three went to the dead P7: Tanenbaum counts those, and Coulouris does not."
      es: "6 mensajes de elección, 3 respuestas y 6 de coordinador. Tres fueron a P7, caído: Tanenbaum los cuenta y Coulouris no."
  - start: 7
  - initiate: 7
  - settle
  - expect: [[7, 0, 1, 2, 3, 4, 5, 6]]
  - say:
      en: "P7 came back, held an election that nobody could answer, and pushed P6 aside. Hence the name."
      es: "P7 ha vuelto, ha convocado una elección que nadie podía responder y ha desplazado a P6. De ahí lo de «abusón»."
