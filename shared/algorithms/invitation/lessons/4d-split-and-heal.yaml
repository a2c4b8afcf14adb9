title:
  en: The network splits
  es: La red se divide
algorithm: invitation
groups: [[6, 1, 2, 3, 4, 5]]
steps:
  - wait: 1200
  - say:
      en: "Six processes form one group. This time no process will crash. It is the network that will fail."
      es: "Seis procesos forman un grupo. Esta vez no caerá ninguno: lo que va a fallar es la red."
  - partition: [[1, 2], [3, 4, 5, 6]]
  - ask:
      text:
        en: "The network splits, and no message crosses the wall. Who will be a coordinator in the end?"
        es: "La red se divide y ningún mensaje pasa al otro lado. ¿Quién será coordinador al final?"
      about: coordinators
  - wait: 3300
  - say:
      en: "Rule 6: P1 and P2 no longer hear P6. To them a split looks just like a crash, so each starts alone."
      es: "Regla 6: P1 y P2 ya no oyen a P6. Para ellos, una partición es igual que una caída, así que cada uno empieza solo."
  - rule: 6
  - settle
  - expect: [[2, 1], [6, 3, 4, 5]]
  - say:
      en: "P1 and P2 have merged, and P6 has left them out. It is right that there are two coordinators: the algorithm promises one for each group."
      es: "P1 y P2 se han fusionado, y P6 los ha excluido. Es correcto que haya dos coordinadores: el algoritmo garantiza uno por grupo."
  - ask:
      text:
        en: "Both sides keep working, each under its own coordinator. For which of these jobs is that safe?"
        es: "Los dos lados siguen trabajando, cada uno con su coordinador. ¿Para cuál de estos trabajos es eso seguro?"
      choices:
        - en: "Resizing a large set of photos."
          es: "Reducir muchas fotos."
        - en: "Selling the last seat on a flight."
          es: "Vender la última plaza de un vuelo."
        - en: "Granting the only lock on a file."
          es: "Conceder el único cerrojo de un archivo."
      right: 1
  - say:
      en: "A photo that is resized twice does no harm. A seat that is sold twice does. This algorithm suits work that each side can do alone."
      es: "Reducir una foto dos veces no hace daño. Vender una plaza dos veces, sí. Este algoritmo sirve para trabajos que cada lado puede hacer solo."
  - heal
  - ask:
      text:
        en: "The network is repaired, and nobody is told. Who will be a coordinator in the end?"
        es: "La red se repara y nadie recibe aviso. ¿Quién será coordinador al final?"
      about: coordinators
  - until: invite
  - wait: 250
  - say:
      en: "Rule 2: coordinators never stop looking for each other. So P2 and P6 find each other, and each invites the other."
      es: "Regla 2: los coordinadores nunca dejan de buscarse. Así que P2 y P6 se encuentran, y cada uno invita al otro."
  - rule: 2
  - until: ready
  - wait: 250
  - say:
      en: "Rule 5: P2 has accepted, and P1 has confirmed. P6 now announces the new group to all. Its old members had nothing to do until now."
      es: "Regla 5: P2 ha aceptado y P1 ha confirmado. Ahora P6 anuncia a todos el nuevo grupo. Sus antiguos miembros no han tenido que hacer nada."
  - rule: 5
  - settle
  - expect: [[6, 1, 2, 3, 4, 5]]
  - say:
      en: "One group again. That is the whole algorithm: a process that loses its coordinator starts alone, and groups that meet merge under the highest id."
      es: "Vuelve a haber un solo grupo. Ese es todo el algoritmo: quien pierde a su coordinador empieza solo, y los grupos que se encuentran se fusionan bajo el id más alto."
  - say:
      en: "You have finished the four basic lessons. The next ones go further: faults in mid-merge, costs, and other algorithms."
      es: "Has terminado las cuatro lecciones básicas. Las siguientes van más allá: fallos en plena fusión, costes y otros algoritmos."
