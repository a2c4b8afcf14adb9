title:
  en: A member crashes
  es: Cae un miembro
algorithm: invitation
groups: [[5, 1, 2, 3, 4]]
steps:
  - wait: 1200
  - say:
      en: "The watching goes both ways. Members answer each call of their coordinator, and it keeps the roster of who is there."
      es: "La vigilancia es mutua: los miembros responden a cada sondeo y el coordinador lleva la lista de quién sigue ahí."
  - crash: 2
  - ask:
      en: "P2 crashes. It was only a member. How will the groups end up?"
      es: "Cae P2, que solo era un miembro. ¿Cómo quedarán los grupos?"
  - wait: 4800
  - say:
      en: "P5 has had no answer from P2 for four seconds. It opens a merge with nobody to invite, just to form its group again."
      es: "P5 lleva cuatro segundos sin respuesta de P2. Abre una fusión sin invitados, solo para rehacer su grupo."
  - settle
  - expect: [[5, 1, 3, 4]]
  - say:
      en: "No new coordinator was needed, but the number has changed. One number always means one roster, so a new roster needs a new number."
      es: "No hizo falta otro coordinador, pero el número ha cambiado. A cada número le corresponde una sola lista: otra lista exige otro número."
