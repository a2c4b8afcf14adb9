title:
  en: A slow coordinator
  es: Un coordinador lento
algorithm: bully
groups: [[4, 1, 2, 3]]
steps:
  - wait: 1200
  - freeze: 4
  - ask:
      text:
        en: "P4 freezes for a long time. It has not crashed, but it answers nothing. Who will then believe that it is the coordinator?"
        es: "P4 se congela un buen rato. No ha caído, pero no responde a nada. ¿Quién creerá entonces que es el coordinador?"
      about: coordinators
  - settle
  - expect: [[3, 1, 2], [4]]
  - say:
      en: "There are two coordinators. P3 took the silence for a crash, and P4 cannot know that. Both could now grant the same lock."
      es: "Hay dos coordinadores. P3 tomó el silencio por una caída, y P4 no puede saberlo. Ahora los dos podrían conceder el mismo cerrojo."
  - thaw: 4
  - settle
  - expect: [[4, 1, 2, 3]]
  - say:
      en: "P4 woke up, read the old “election” messages, and took over again. But nothing shows which coordinator gave which order meanwhile."
      es: "P4 despertó, leyó los mensajes «elección» pendientes y volvió a imponerse. Pero nada indica qué órdenes dio cada coordinador mientras tanto."
