title:
  en: A member crashes
  es: Cae un miembro
algorithm: invitation
groups: [[5, 1, 2, 3, 4]]
steps:
  - wait: 750
  - say:
      en: "The coordinator watches its members too. They keep answering “I am here”, and it has a timeout for each of them. Those timeouts are not drawn."
      es: "El coordinador también vigila a sus miembros. Ellos le responden «aquí estoy», y él tiene un temporizador para cada uno. Esos temporizadores no se dibujan."
  - crash: 2
  - ask:
      en: "P2 crashes. It was only a member. Which group or groups will there be in the end?"
      es: "Cae P2, que solo era un miembro. ¿Qué grupo o grupos habrá al final?"
  - until: ready
  - wait: 250
  - say:
      en: "Rule 7: P2 has not answered for over 4 seconds. So P5 forms its group again: it sends “ready” to the others, with a list that lacks P2."
      es: "Regla 7: P2 lleva más de 4 segundos sin responder. Así que P5 rehace su grupo: anuncia a los demás una lista en la que no está P2."
  - rule: 7
  - settle
  - expect: [[5, 1, 3, 4]]
  - say:
      en: "P5 still leads, so no election was needed. The group is now 5.2, not 5.1: a new list of members always gets a new number."
      es: "P5 sigue siendo el coordinador: no ha hecho falta elegir otro. El grupo es ahora el 5.2, no el 5.1: cada lista de miembros tiene su propio número."
