title:
  en: A one-way link
  es: Un enlace en un solo sentido
algorithm: invitation
groups: [[4, 1, 2, 3]]
steps:
  - wait: 1200
  - say:
      en: "Networks seldom fail cleanly. A bad firewall rule can lose the messages in just one direction."
      es: "Las redes rara vez fallan del todo. Una regla de cortafuegos mal puesta puede perder los mensajes en un solo sentido."
  - cut: { from: 1, to: 4 }
  - ask:
      en: "P1 can still hear P4, but P4 can no longer hear P1. How will the groups end up?"
      es: "P1 sigue oyendo a P4, pero P4 ya no oye a P1. ¿Cómo quedarán los grupos?"
  - settle
  - expect: [[4, 2, 3], [1]]
  - say:
      en: "P4 left out the silent P1. Then P1 heard only calls from a group that it was not in, and formed its own."
      es: "P4 excluyó a P1, que no respondía. Después P1 solo oyó sondeos de un grupo que no era el suyo y formó uno propio."
  - until: invite
  - wait: 100
  - say:
      en: "P1 hears P4 and invites it again and again, in vain. P4 never hears P1, so it never invites it. The groups no longer change."
      es: "P1 oye a P4 y lo invita una y otra vez, en vano. P4 no oye a P1, así que nunca lo invita. Los grupos ya no cambian."
  - heal
  - settle
  - expect: [[4, 1, 2, 3]]
  - say:
      en: "With the link mended, the next call from P1 got through, and P4 invited it back."
      es: "Reparado el enlace, el siguiente sondeo de P1 llegó a su destino y P4 volvió a invitarlo."
