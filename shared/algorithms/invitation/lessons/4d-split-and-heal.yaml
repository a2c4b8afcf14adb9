title:
  en: Split and heal
  es: Partición y reunificación
algorithm: invitation
groups: [[6, 1, 2, 3, 4, 5]]
steps:
  - wait: 1200
  - say:
      en: "Six healthy processes. This time none will crash. It is the network that will fail."
      es: "Seis procesos sanos. Esta vez no caerá ninguno: lo que va a fallar es la red."
  - partition: [[1, 2], [3, 4, 5, 6]]
  - ask:
      en: "The network splits, and no message crosses the wall. How will the groups end up?"
      es: "La red se divide y ningún mensaje pasa al otro lado. ¿Cómo quedarán los grupos?"
  - settle
  - expect: [[2, 1], [6, 3, 4, 5]]
  - say:
      en: "Two coordinators, and that is right. The promise is one coordinator for each group, and these two groups have different numbers."
      es: "Hay dos coordinadores, y es correcto. Se garantiza un coordinador por grupo, y estos dos grupos tienen números distintos."
  - ask:
      text:
        en: "Which of these jobs is safe with one coordinator on each side?"
        es: "¿Cuál de estos trabajos es seguro con un coordinador en cada lado?"
      choices:
        - en: "Sharing out the frames of a film to render."
          es: "Repartir los fotogramas de una película para generarlos."
        - en: "Selling the last seat on a flight."
          es: "Vender la última plaza de un vuelo."
        - en: "Granting the only lock on a file."
          es: "Conceder el único cerrojo de un archivo."
      right: 1
  - say:
      en: "Every side keeps working. That suits work that can be divided, and is wrong for anything that must have a single owner."
      es: "Cada parte sigue trabajando. Eso sirve para un trabajo que se puede repartir, no para algo que deba tener un único dueño."
  - heal
  - until: invite
  - say:
      en: "The wall has gone, and nobody announced it. Coordinators never stop calling, and that is how the two groups find each other."
      es: "La partición ha terminado y nadie lo ha anunciado. Los coordinadores nunca dejan de sondear, y así se descubren los dos grupos."
  - settle
  - expect: [[6, 1, 2, 3, 4, 5]]
  - say:
      en: "One group again. The election is healed, but reconciling what each side did meanwhile is left to the application."
      es: "Vuelve a haber un solo grupo. La elección está resuelta; conciliar lo que hizo cada parte mientras tanto es cosa de la aplicación."
