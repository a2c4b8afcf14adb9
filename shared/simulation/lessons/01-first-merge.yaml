title:
  en: Groups of one, and the first merge
  es: Grupos de uno y la primera fusión
processes: 3
groups: [[1], [2], [3]]
steps:
  - say:
      en: "Three processes have just started. Each is the coordinator of a group of one, and none knows that the others exist."
      es: "Tres procesos acaban de arrancar. Cada uno coordina un grupo de uno, y ninguno sabe que existen los demás."
  - say:
      en: "Coordinators keep calling out to everyone: are you a coordinator? Those of lower priority answer. Here the highest id has priority."
      es: "Los coordinadores preguntan a todos sin parar: ¿eres coordinador? Responden los de menor prioridad. Aquí manda el id más alto."
  - until: invite
  - say:
      en: "1 and 2 have answered, so 3 invites them to a new group. 2 has heard 3 too, so it waits instead of inviting 1."
      es: "1 y 2 han respondido, así que 3 los invita a un grupo nuevo. 2 también ha oído a 3, y por eso espera en vez de invitar a 1."
  - until: accept
  - say:
      en: "They accept, because 3 has the higher priority. They stop being coordinators, but the new group is not confirmed yet."
      es: "Aceptan, porque 3 tiene más prioridad. Dejan de ser coordinadores, pero el nuevo grupo aún no está confirmado."
  - until: ready
  - say:
      en: "3 confirms the group's number and roster. The number is its id and its own counter, so nobody can ever issue it again."
      es: "3 confirma el número del grupo y la lista de miembros. El número une su id y su contador, así que nadie podrá repetirlo."
  - settle
  - expect: [[3, 1, 2]]
  - say:
      en: "One group. 3 goes on searching, and its members go on answering. That faint traffic is how they know each other to be alive."
      es: "Un solo grupo. 3 sigue buscando y sus miembros siguen respondiendo. Con ese tráfico tenue saben unos de otros que siguen vivos."
  - start: 4
  - ask:
      en: "A fourth process arrives. How will the groups end up?"
      es: "Llega un cuarto proceso. ¿Cómo acabarán los grupos?"
  - settle
  - expect: [[4, 1, 2, 3]]
  - say:
      en: "The newcomer leads. Priority decides, not size or age: 3 accepted, and brought its members along."
      es: "Manda el recién llegado. Decide la prioridad, no el tamaño ni la antigüedad: 3 aceptó y llevó consigo a sus miembros."
