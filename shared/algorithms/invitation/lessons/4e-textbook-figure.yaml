title:
  en: The textbook figure
  es: La figura del libro
# The figure is from «Sincronización de sistemas distribuidos», ETS de Ingenieros Informáticos.
algorithm: invitation
priority: lowest-id
elections: manual
# Slow rounds keep routine traffic out of the three steps.
timing: { probeEvery: 6000, suspectAfter: 8000 }
groups: [[1], [2], [3, 4, 5]]
steps:
  - wait: 1100
  - say:
      en: "This is the figure in «Sincronización de sistemas distribuidos» (ETS de Ingenieros Informáticos). P1 and P2 are alone, and P3 leads P4 and P5."
      es: "Esta es la figura de «Sincronización de sistemas distribuidos» (ETS de Ingenieros Informáticos). P1 y P2 están solos, y P3 coordina a P4 y P5."
  - crash: 4
  - ask:
      en: "Here the lowest id has priority. P4 has crashed, and P3 does not know. P1 is about to invite. Which groups will there be in the end?"
      es: "Aquí tiene prioridad el id más bajo. P4 ha caído y P3 no lo sabe. P1 va a invitar. ¿Qué grupos habrá al final?"
  - initiate: 1
  - wait: 250
  - say:
      en: "Step 1. P1 invites the other coordinators, P2 and P3. Members are never invited directly."
      es: "Paso 1. P1 invita a los otros coordinadores, P2 y P3. A los miembros nunca se les invita directamente."
  - until: confirm
  - say:
      en: "Step 2. P2 and P3 have accepted, and P3 has notified its members. P5 confirms to P1. The message to P4 is lost."
      es: "Paso 2. P2 y P3 han aceptado, y P3 ha avisado a sus miembros. P5 envía su confirmación a P1. El aviso a P4 se pierde."
  - until: ready
  - wait: 250
  - say:
      en: "Step 3. P1 announces the new group to all who joined. P4 never confirmed, so it is left out."
      es: "Paso 3. P1 anuncia el nuevo grupo a todos los que se han unido. P4 no ha confirmado, así que queda fuera."
  - settle
  - expect: [[1, 2, 3, 5]]
  - say:
      en: "That took 10 messages: 2 invite, 2 accept, 2 notify (one was lost), 1 confirm and 3 ready."
      es: "Han hecho falta 10 mensajes: 2 invitaciones, 2 aceptaciones, 2 avisos (uno perdido), 1 confirmación de miembro y 3 del coordinador."
