title:
  en: A one-way link
  es: Un enlace en un solo sentido
algorithm: invitation
groups: [[4, 1, 2, 3]]
steps:
  - wait: 1200
  - say:
      en: "A network can fail in one direction only. A wrong firewall rule is enough to do that."
      es: "Una red puede fallar en un solo sentido. Basta una regla de cortafuegos mal puesta."
  - cut: { from: 1, to: 4 }
  - ask:
      en: "P1 can still hear P4, but P4 can no longer hear P1. Which groups will there be in the end?"
      es: "P1 sigue oyendo a P4, pero P4 ya no oye a P1. ¿Qué grupos habrá al final?"
  - settle
  - expect: [[4, 2, 3], [1]]
  - say:
      en: "P4 had no answer from P1, and formed its group again without it. P1 saw that it was no longer a member, and started alone."
      es: "P4 no tuvo respuesta de P1 y rehízo su grupo sin él. P1 vio que ya no era miembro y empezó solo."
  - until: invite
  - wait: 100
  - say:
      en: "P1 invites P4 again and again, but its messages are lost. P4 never hears P1, so it never invites it. The two groups stay apart."
      es: "P1 invita a P4 una y otra vez, pero sus mensajes se pierden. P4 no oye a P1, así que nunca lo invita. Los dos grupos siguen separados."
  - heal
  - settle
  - expect: [[4, 1, 2, 3]]
  - say:
      en: "The link has been repaired. P4 heard P1 again, and invited it back."
      es: "El enlace se ha reparado. P4 volvió a oír a P1 y lo invitó de nuevo."
