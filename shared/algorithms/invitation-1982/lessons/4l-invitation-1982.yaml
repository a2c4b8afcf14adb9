title:
  en: The paper of 1982
  es: El artículo de 1982
algorithm: invitation-1982
groups: [[5, 1, 2, 3, 4]]
steps:
  - say:
      en: "García-Molina’s paper differs from the basic form in two ways. Processes find each other by asking, and lower ids wait before they invite."
      es: "El artículo de García-Molina difiere de la forma básica en dos cosas. Los procesos se encuentran preguntando, y los ids bajos esperan antes de invitar."
  - wait: 1000
  - crash: 5
  - ask:
      text:
        en: "P5 has crashed. In the basic form, the other four would send 12 invitations. How many will they send here?"
        es: "P5 ha caído. En la forma básica, los otros cuatro enviarían 12 invitaciones. ¿Cuántas enviarán aquí?"
      about: messages
      kinds: [invite]
  - until: are-you-there
  - wait: 250
  - say:
      en: "Rule 6: a member that has heard nothing for a while asks its coordinator: “are you there?”"
      es: "Regla 6: el miembro que lleva un rato sin noticias pregunta a su coordinador: «¿estás ahí?»."
  - rule: 6
  - until: are-you-coordinator
  - wait: 250
  - say:
      en: "No answer came, so each process has started alone. Now each asks everyone: “are you a coordinator?”"
      es: "No hubo respuesta, así que cada proceso ha empezado solo. Ahora cada uno pregunta a todos: «¿eres coordinador?»."
  - until: invite
  - wait: 250
  - say:
      en: "Rule 3: a coordinator that has found a higher id waits before it invites. P4 has found none, so it invites first."
      es: "Regla 3: el coordinador que encuentra un id mayor espera antes de invitar. P4 no ha encontrado ninguno, así que invita primero."
  - rule: 3
  - until: accept
  - wait: 250
  - say:
      en: "Rule 4: P1, P2 and P3 accept the first invitation that comes. They do not compare ids."
      es: "Regla 4: P1, P2 y P3 aceptan la primera invitación que llega. No comparan los ids."
  - rule: 4
  - settle
  - expect: [[4, 1, 2, 3]]
  - say:
      en: "That took 3 invitations, or n−2, where the basic form needs (n−1)(n−2). But the paper does not promise that the highest id will lead."
      es: "Han bastado 3 invitaciones, n−2, frente a las (n−1)(n−2) de la forma básica. Pero el artículo no garantiza que coordine el id más alto."
  - crash: 4
  - ask:
      text:
        en: "P4 has crashed too. You are P2: choose what you do at each step."
        es: "También ha caído P4. Eres P2: elige qué haces en cada paso."
      about: trace
      process: 2
  - settle
  - say:
      en: "P2 found a higher id, so it waited. The invitation from P3 came before P2 had sent its own."
      es: "P2 encontró un id mayor, así que esperó. La invitación de P3 llegó antes de que P2 enviara la suya."
