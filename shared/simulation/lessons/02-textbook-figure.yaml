title:
  en: The textbook figure
  es: La figura del libro de texto
priority: lowest-id
processes: 5
groups: [[1], [2], [3, 4, 5]]
steps:
  - say:
      en: "The figure from the textbooks has three groups: 1 alone, 2 alone, and 3 with its members 4 and 5."
      es: "La figura de los libros de texto tiene tres grupos: 1 solo, 2 solo, y 3 con sus miembros 4 y 5."
  - say:
      en: "In the figure 1 does the inviting. Only a higher priority is accepted, so here the lowest id ranks first. That is why 1 will win."
      es: "En la figura invita 1. Solo se acepta a quien tiene más prioridad, así que aquí manda el id más bajo. Por eso ganará 1."
  - crash: 4
  - say:
      en: "4 has just crashed. We can see that, but 3 cannot: 4 is still on its roster."
      es: "4 acaba de caer. Nosotros lo vemos, pero 3 no: 4 sigue en su lista."
  - until: invite
  - say:
      en: "First, the invitation. 1 has found the coordinators 2 and 3, and invites them. Members are never invited directly."
      es: "Primero, la invitación. 1 ha encontrado a los coordinadores 2 y 3, y los invita. A los miembros no se les invita directamente."
  - until: notify
  - say:
      en: "Second and third: 2 and 3 accept, and 3 notifies its members that they are moving to the group of 1."
      es: "Segundo y tercero: 2 y 3 envían su aceptación, y 3 avisa a sus miembros de que se mudan al grupo de 1."
  - until: confirm
  - ask:
      en: "Fourth: 5 confirms to 1. The notice to 4 has died with it. How will the groups end up?"
      es: "Cuarto: 5 envía su confirmación a 1. El aviso a 4 se ha perdido. ¿Cómo acabarán los grupos?"
  - settle
  - expect: [[1, 2, 3, 5]]
  - say:
      en: "Fifth: 1 asked 4 again, gave up, and sent ready to the rest. A process that never answers delays a merge, but cannot block it."
      es: "Quinto: 1 insistió con 4, desistió y confirmó el grupo al resto. Quien nunca responde retrasa una fusión, pero no la bloquea."
