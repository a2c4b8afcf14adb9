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
        en: "P4 freezes: alive, but too slow to answer. It will stay so for a while. Who will then believe that it leads?"
        es: "P4 se congela: sigue vivo, pero tarda demasiado en responder. Seguirá así un buen rato. ¿Quién se creerá coordinador?"
      about: coordinators
  - settle
  - expect: [[3, 1, 2], [4]]
  - say:
      en: "Two crowns. P3 took silence for death, and P4 has no way to know. If both now hand out one lock, the harm is done."
      es: "Dos coronas. P3 tomó el silencio por una caída, y P4 no puede saberlo. Si ahora los dos conceden el mismo cerrojo, el daño está hecho."
  - thaw: 4
  - settle
  - expect: [[4, 1, 2, 3]]
  - say:
      en: "On waking, P4 found the old election messages and bullied its way back. But nothing marks which orders came from which coordinator."
      es: "Al despertar, P4 encontró los mensajes de elección pendientes y volvió a imponerse. Pero nada indica qué órdenes dio cada coordinador."
