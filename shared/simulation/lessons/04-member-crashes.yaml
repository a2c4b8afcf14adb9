title:
  en: A member crashes
  es: Cae un miembro
processes: 5
groups: [[5, 1, 2, 3, 4]]
steps:
  - wait: 1200
  - say:
      en: "The watching goes both ways. Members answer each call of their coordinator, and it keeps the roster of who is there."
      es: "La vigilancia es mutua. Los miembros responden a cada llamada del coordinador, y él lleva la lista de quién está."
  - crash: 2
  - ask:
      en: "2 crashes. It was only a member. How will the groups end up?"
      es: "Cae 2, que solo era un miembro. ¿Cómo acabarán los grupos?"
  - until: are-you-there
  - say:
      en: "5 misses an answer from 2. One lost message proves nothing, so it asks 2 directly before giving up."
      es: "A 5 le falta una respuesta de 2. Un mensaje perdido no prueba nada, así que pregunta a 2 directamente antes de desistir."
  - settle
  - expect: [[5, 1, 3, 4]]
  - say:
      en: "No new coordinator was needed, but the number has changed. One number always means one roster, so a new roster needs a new number."
      es: "No hizo falta otro coordinador, pero el número ha cambiado. Cada número designa una sola lista: otra lista exige otro número."
