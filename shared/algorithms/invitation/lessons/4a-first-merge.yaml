title:
  en: Groups of one, and the first merge
  es: Grupos de uno y la primera fusión
algorithm: invitation
groups: [[1], [2], [3]]
steps:
  - say:
      en: "Three processes have just started. Each is the coordinator of a group of one, and none knows that the others exist."
      es: "Acaban de arrancar tres procesos. Cada uno coordina un grupo de uno y no sabe que existen los demás."
  - wait: 250
  - say:
      en: "In every round, each coordinator calls out to everyone: I am a coordinator. That is how they find each other."
      es: "En cada sondeo, los coordinadores anuncian a todos: «soy coordinador». Así se descubren unos a otros."
  - ask:
      text:
        en: "The highest id has priority. You are P1, the lowest, and are about to hear the other two call. What do you do in your next round?"
        es: "Tiene prioridad el id más alto. Eres P1, el menor, y estás a punto de oír a los otros dos. ¿Qué haces en tu siguiente sondeo?"
      about: decision
      process: 1
  - until: invite
  - wait: 200
  - say:
      en: "Each has heard the other two, so each invites them. Nobody checks priority before inviting: the guests will do that."
      es: "Cada uno ha oído a los otros dos y los invita. Nadie mira la prioridad antes de invitar: de eso se encargan los invitados."
  - until: accept
  - say:
      en: "P3 refused both invitations. P1 and P2 kept the best one, from P3, and now accept it."
      es: "P3 ha rechazado las dos invitaciones. P1 y P2 guardaron la mejor, la de P3, y ahora la aceptan."
  - until: ready
  - say:
      en: "When its merge’s time is up, P3 sends ready with the roster and the number: its id and its own counter, which nobody can issue again."
      es: "Al vencer el plazo, P3 confirma la lista y el número del grupo: su id y su propio contador, así que nadie podrá repetirlo."
  - settle
  - expect: [[3, 1, 2]]
  - say:
      en: "One group. P3 goes on calling, and its members answer. That faint traffic is how they know each other to be alive."
      es: "Un solo grupo. P3 sigue sondeando y sus miembros responden. Con ese tráfico tenue saben que siguen vivos."
  - start: 4
  - ask:
      en: "A fourth process arrives. How will the groups end up?"
      es: "Llega un cuarto proceso. ¿Cómo quedarán los grupos?"
  - settle
  - expect: [[4, 1, 2, 3]]
  - say:
      en: "The newcomer leads. Priority decides, not size or age: P3 accepted, and brought its members along."
      es: "Coordina el recién llegado. Decide la prioridad, no el tamaño ni la antigüedad: P3 aceptó y se llevó a sus miembros."
