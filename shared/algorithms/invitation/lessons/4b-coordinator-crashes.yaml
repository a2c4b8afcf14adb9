title:
  en: The coordinator crashes
  es: Cae el coordinador
algorithm: invitation
groups: [[5, 1, 2, 3, 4]]
steps:
  - wait: 250
  - say:
      en: "This lesson begins with a group of five. P5 keeps sending “I am a coordinator”, so its members know that it is alive. They answer “I am here”."
      es: "Esta lección empieza con un grupo de cinco. P5 repite «soy coordinador», y así sus miembros saben que sigue vivo. Ellos responden «aquí estoy»."
  - wait: 950
  - say:
      en: "The arc around each member is its timeout, which runs out after 4 seconds. Each message from P5 starts it again."
      es: "El arco que rodea a cada miembro es su temporizador, que vence a los 4 segundos. Cada mensaje de P5 lo reinicia."
  - crash: 5
  - wait: 2000
  - expect: [[5, 1, 2, 3, 4]]
  - ask:
      text:
        en: "P5 has crashed, and nobody is told. You are P2. You hear only silence, and your timeout is running out. What will you do?"
        es: "P5 ha caído y nadie recibe aviso. Eres P2. Solo notas el silencio, y tu temporizador va a vencer. ¿Qué harás?"
      choices:
        - en: "Follow P4, the next highest."
          es: "Sigo a P4, el siguiente id."
        - en: "Take over the group of P5."
          es: "Me quedo con el grupo de P5."
        - en: "Wait until P5 comes back."
          es: "Espero a que vuelva P5."
        - en: "Start a group of one."
          es: "Formo un grupo de uno."
      right: 4
  - wait: 1300
  - expect: [[1], [2], [3], [4]]
  - say:
      en: "Rule 6: when its timeout runs out, each member starts alone again. It cannot just follow P4, since P4 may have crashed too."
      es: "Regla 6: al vencer su temporizador, cada miembro vuelve a empezar solo. No puede seguir sin más a P4, porque P4 también podría haber caído."
  - rule: 6
  - ask:
      text:
        en: "Now there are four coordinators, each of a group of one. Who will be a coordinator in the end?"
        es: "Ahora hay cuatro coordinadores, cada uno de un grupo de uno. ¿Quién será coordinador al final?"
      about: coordinators
  - until: invite
  - wait: 200
  - say:
      en: "Rule 2: from here on it is an ordinary merge. Each of the four coordinators invites the other three."
      es: "Regla 2: a partir de aquí es una fusión normal. Cada uno de los cuatro coordinadores invita a los otros tres."
  - rule: 2
  - until: accept
  - wait: 250
  - say:
      en: "Rule 3: P1, P2 and P3 accept the invitation from the highest id, P4. All the other invitations are ignored."
      es: "Regla 3: P1, P2 y P3 aceptan la invitación del id más alto, P4. Las demás invitaciones se ignoran."
  - rule: 3
  - settle
  - expect: [[4, 1, 2, 3]]
  - say:
      en: "P4 is the new coordinator. The crash broke the group into groups of one, and a merge put them together again."
      es: "P4 es el nuevo coordinador. La caída rompió el grupo en grupos de uno, y una fusión los ha vuelto a unir."
  - start: 5
  - ask:
      text:
        en: "P5 restarts, in a group of one. P4 is doing the job well. Who will be a coordinator in the end?"
        es: "P5 se reinicia, en un grupo de uno. P4 está haciendo bien su trabajo. ¿Quién será coordinador al final?"
      about: coordinators
  - settle
  - expect: [[5, 1, 2, 3, 4]]
  - say:
      en: "P5 leads again, because it has the highest id. It came back like any newcomer: it invited P4, and P4 brought its members."
      es: "P5 vuelve a ser el coordinador, porque tiene el id más alto. Volvió como cualquier recién llegado: invitó a P4, y P4 trajo a sus miembros."
  - crash: 5
  - ask:
      text:
        en: "P5 has crashed again, and you are P2. Choose what you do at each step of the election."
        es: "P5 ha vuelto a caer y tú eres P2. Elige qué haces en cada paso de la elección."
      about: trace
      process: 2
  - settle
  - say:
      en: "That is the whole recovery: start alone, invite the others, and accept the highest id."
      es: "Así es toda la recuperación: empezar solo, invitar a los demás y aceptar al id más alto."
