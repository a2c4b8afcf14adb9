title:
  en: Split and heal
  es: Partición y reencuentro
processes: 6
groups: [[6, 1, 2, 3, 4, 5]]
steps:
  - wait: 1200
  - say:
      en: "Six healthy processes. This time none will crash. It is the network that will fail."
      es: "Seis procesos sanos. Esta vez no caerá ninguno: lo que va a fallar es la red."
  - partition: [[1, 2], [3, 4, 5, 6]]
  - ask:
      en: "The network splits, and no message crosses the wall. How will the groups end up?"
      es: "La red se parte y ningún mensaje cruza el muro. ¿Cómo acabarán los grupos?"
  - settle
  - expect: [[2, 1], [6, 3, 4, 5]]
  - say:
      en: "Two coordinators, and that is right. The promise is one coordinator for each group, and these two groups have different numbers."
      es: "Dos coordinadores, y es lo correcto. Lo prometido es un coordinador por grupo, y estos dos grupos tienen números distintos."
  - say:
      en: "Raft would give 1 and 2 no leader. It guards one shared log, which two leaders would fork, so it demands a majority."
      es: "Raft dejaría a 1 y 2 sin líder. Protege un único registro compartido, que dos líderes bifurcarían, y por eso exige mayoría."
  - say:
      en: "Here every side keeps working. That suits work that can be divided, and is wrong for anything that must have a single owner."
      es: "Aquí todos los lados siguen trabajando. Sirve para un trabajo que se puede repartir, no para algo que deba tener un único dueño."
  - heal
  - until: invite
  - say:
      en: "The wall has gone, and nobody announced it. 6 never stopped searching, so it has found 2."
      es: "El muro ha desaparecido y nadie lo ha anunciado. 6 nunca dejó de buscar, y así ha encontrado a 2."
  - settle
  - expect: [[6, 1, 2, 3, 4, 5]]
  - say:
      en: "One group again. The election is healed, but reconciling what each side did meanwhile is left to the application."
      es: "Otra vez un solo grupo. La elección está resuelta; conciliar lo que hizo cada lado mientras tanto es cosa de la aplicación."
