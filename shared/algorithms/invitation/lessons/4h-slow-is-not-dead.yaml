title:
  en: Slow is not dead
  es: Lento no significa caído
algorithm: invitation
groups: [[4, 1, 2, 3]]
steps:
  - wait: 1200
  - freeze: 4
  - say:
      en: "P4 freezes, as in a long garbage collection. It keeps all its state, but handles nothing, and its messages pile up."
      es: "P4 se congela, como en una larga recolección de basura. Conserva su estado, pero no atiende nada y se le acumulan los mensajes."
  - ask:
      text:
        en: "How can the others tell that P4 is only slow, and has not crashed?"
        es: "¿Cómo pueden saber los demás que P4 solo va lento y no ha caído?"
      choices:
        - en: "By asking it again."
          es: "Preguntándole otra vez."
        - en: "By comparing what each of them has heard."
          es: "Comparando lo que ha oído cada uno."
        - en: "They cannot."
          es: "No pueden."
      right: 3
  - wait: 10000
  - expect: [[3, 1, 2], [4]]
  - say:
      en: "The others did just what they do after a crash. A timeout cannot tell slow from dead: it gives a suspicion, never a fact."
      es: "Los demás han actuado igual que ante una caída. Un plazo no distingue lento de caído: da una sospecha, nunca una certeza."
  - ask:
      text:
        en: "P4 still believes that it leads everyone, and is about to wake up. Who will lead in the end?"
        es: "P4 aún cree que coordina a todos y está a punto de despertar. ¿Quién coordinará al final?"
      about: coordinators
  - thaw: 4
  - settle
  - expect: [[4, 1, 2, 3]]
  - say:
      en: "The false suspicion cost time, but did no harm. P4 woke with an old group number, which nobody obeyed, and had to merge like anyone else."
      es: "La falsa sospecha costó tiempo, pero no hizo daño. P4 despertó con un número antiguo, que nadie obedeció, y tuvo que fusionarse como cualquiera."
