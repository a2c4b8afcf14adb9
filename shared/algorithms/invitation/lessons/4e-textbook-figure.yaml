title:
  en: The textbook figure
  es: La figura de los apuntes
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
      en: "This is the figure in «Sincronización de sistemas distribuidos», ETS de Ingenieros Informáticos: P1 alone, P2 alone, and P3 with P4 and P5."
      es: "Esta es la figura de «Sincronización de sistemas distribuidos», ETS de Ingenieros Informáticos: P1 solo, P2 solo y P3 con P4 y P5."
  - crash: 4
  - ask:
      en: "P4 has crashed, and P3 does not know. Here the lowest id has priority, and P1 is about to invite. How will the groups end up?"
      es: "P4 ha caído y P3 no lo sabe. Aquí tiene prioridad el id más bajo, y P1 va a invitar. ¿Cómo quedarán los grupos?"
  - initiate: 1
  - wait: 250
  - say:
      en: "Step 1. P1 invites the coordinators that it has heard, P2 and P3. Members are never invited directly."
      es: "Paso 1. P1 invita a los coordinadores que ha oído, P2 y P3. A los miembros no se les invita directamente."
  - until: confirm
  - say:
      en: "Step 2. P2 and P3 have accepted, and P3 has notified its members. P5 confirms to P1. The notice to P4 is lost."
      es: "Paso 2. P2 y P3 han aceptado, y P3 ha avisado a sus miembros. P5 envía su confirmación a P1. El aviso a P4 se pierde."
  - until: ready
  - wait: 250
  - say:
      en: "Step 3. P1 confirms the new group to all who joined. P4 never answered, so it is left out."
      es: "Paso 3. P1 confirma el nuevo grupo a todos los que se han unido. P4 no ha respondido, así que queda fuera."
  - settle
  - expect: [[1, 2, 3, 5]]
  - say:
      en: "Ten messages in all: 2 invite, 2 accept, 2 notify (one of them lost), 1 confirm and 3 ready."
      es: "Diez mensajes en total: 2 invitaciones, 2 aceptaciones, 2 avisos (uno perdido), 1 confirmación de miembro y 3 del coordinador."
