title:
  en: How groups merge
  es: Cómo se fusionan los grupos
algorithm: invitation
groups: [[1], [2], [3]]
steps:
  - say:
      en: "Three processes, P1, P2 and P3, run on three computers. To share a job, they need one coordinator that hands out the work."
      es: "Tres procesos, P1, P2 y P3, se ejecutan en tres ordenadores. Para compartir un trabajo necesitan un coordinador que lo reparta."
  - say:
      en: "Any of them may crash, so the coordinator cannot be fixed in advance. They must elect one, by sending messages. All follow the same rules."
      es: "Cualquiera puede caer, así que el coordinador no puede fijarse de antemano. Tienen que elegirlo enviándose mensajes. Todos siguen las mismas reglas."
  - say:
      en: "Rule 1: each process starts as the coordinator of a group of one. A crown marks a coordinator. The number in the circle is its id."
      es: "Regla 1: cada proceso empieza como coordinador de un grupo de uno. La corona señala a un coordinador. El número del círculo es su id."
  - rule: 1
  - wait: 400
  - say:
      en: "Rule 2: coordinators look for each other. Each keeps telling everyone “I am a coordinator”. Routine messages like this are drawn small and grey."
      es: "Regla 2: los coordinadores se buscan. Cada uno repite a todos «soy coordinador». Los mensajes de rutina como este se dibujan pequeños y grises."
  - rule: 2
  - until: invite
  - wait: 200
  - say:
      en: "Rule 2: each coordinator has found the other two, and invites both to join its group. It does not compare ids yet."
      es: "Regla 2: cada coordinador ha encontrado a los otros dos, y los invita a unirse a su grupo. Todavía no compara los ids."
  - rule: 2
  - ask:
      text:
        en: "You are P2. Invitations from P1 and P3 are about to reach you. What do you do?"
        es: "Eres P2. Están a punto de llegarte las invitaciones de P1 y de P3. ¿Qué haces?"
      choices:
        - en: "Accept both."
          es: "Acepto las dos."
        - en: "Accept the first to arrive."
          es: "Acepto la primera que llegue."
        - en: "Accept P3’s, and ignore P1’s."
          es: "Acepto la de P3 e ignoro la de P1."
        - en: "Ignore both."
          es: "Ignoro las dos."
      right: 3
  - wait: 925
  - say:
      en: "Rule 3: each collects invitations for a moment, and takes the highest id. So P1 and P2 accept P3’s. P3 ignores the two that it got."
      es: "Regla 3: cada uno reúne invitaciones un momento y elige el id más alto. P1 y P2 aceptan la de P3. P3 ignora las dos que ha recibido."
  - rule: 3
  - until: ready
  - wait: 250
  - say:
      en: "Rule 5: P3 has waited a moment for answers. Now it announces the new group with “ready”, a message that lists the members."
      es: "Regla 5: P3 ha esperado un momento las respuestas. Ahora anuncia el nuevo grupo: su confirmación lleva la lista de miembros."
  - rule: 5
  - settle
  - expect: [[3, 1, 2]]
  - say:
      en: "Three groups are now one, number 3.2. That is P3’s id, and P3’s own count of its tries to form a group. So no two groups can be confused."
      es: "Los tres grupos son ya uno, el 3.2. Es el id de P3, y las veces que P3 ha intentado formar un grupo. Así nunca se confunden dos grupos."
  - start: 4
  - ask:
      text:
        en: "P4 starts, alone. P3 already leads a group of three. Who will be a coordinator in the end?"
        es: "P4 arranca, solo. P3 ya coordina un grupo de tres. ¿Quién será coordinador al final?"
      about: coordinators
  - until: accept
  - wait: 250
  - say:
      en: "Rule 3: P3 and P4 have invited each other, and P4 has the higher id. So P3 accepts, and notifies its members, P1 and P2."
      es: "Regla 3: P3 y P4 se han invitado, y P4 tiene el id más alto. Así que P3 acepta y avisa a sus miembros, P1 y P2."
  - rule: 3
  - until: confirm
  - wait: 250
  - say:
      en: "Rule 4: members follow their coordinator into the new group. P1 and P2 confirm to P4 that they are joining."
      es: "Regla 4: los miembros siguen a su coordinador al nuevo grupo. P1 y P2 confirman a P4 que se unen."
  - rule: 4
  - settle
  - expect: [[4, 1, 2, 3]]
  - say:
      en: "P4 leads: the id decides, not the size of the group. A merge is invite, accept, ready. Members are notified and confirm in between."
      es: "P4 es el coordinador: decide el id, no el tamaño del grupo. Fusionarse es invitar, aceptar y anunciar. Entre medias, se avisa a los miembros y estos confirman."
