title:
  en: Slow is not crashed
  es: Lento no significa caído
algorithm: invitation
groups: [[4, 1, 2, 3]]
steps:
  - wait: 1200
  - freeze: 4
  - say:
      en: "P4 freezes, as a program does when its computer is overloaded. It has not crashed, but it handles no messages for a while."
      es: "P4 se congela, como un programa en un ordenador sobrecargado. No ha caído, pero durante un rato no atiende ningún mensaje."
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
      en: "They cannot: a slow process is as silent as a crashed one. So the others have acted as after a crash, and P3 leads them."
      es: "No pueden: un proceso lento calla igual que uno caído. Así que los demás han actuado como tras una caída, y los coordina P3."
  - ask:
      text:
        en: "P4 still believes that it leads everyone, and is about to wake up. Who will be a coordinator in the end?"
        es: "P4 aún cree que coordina a todos, y está a punto de despertar. ¿Quién será coordinador al final?"
      about: coordinators
  - thaw: 4
  - settle
  - expect: [[4, 1, 2, 3]]
  - say:
      en: "The mistake cost time, but did no harm. P4 woke with an old group number, which nobody obeyed. It had to merge like any other coordinator."
      es: "El error costó tiempo, pero no hizo daño. P4 despertó con un número de grupo antiguo, que nadie obedeció. Tuvo que fusionarse como cualquier otro."
