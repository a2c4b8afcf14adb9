title:
  en: A one-way link
  es: Un enlace de un solo sentido
processes: 4
groups: [[4, 1, 2, 3]]
steps:
  - wait: 1200
  - say:
      en: "Networks seldom fail cleanly. A bad firewall rule can lose the messages in just one direction."
      es: "Las redes rara vez fallan limpiamente. Una mala regla de cortafuegos puede perder los mensajes de un solo sentido."
  - cut: { from: 1, to: 4 }
  - ask:
      en: "1 can still hear 4, but 4 can no longer hear 1. How will the groups end up?"
      es: "1 sigue oyendo a 4, pero 4 ya no oye a 1. ¿Cómo acabarán los grupos?"
  - settle
  - expect: [[4, 2, 3], [1]]
  - say:
      en: "4 dropped the silent 1. Then 1 heard only calls from a group that it was not in, and formed its own."
      es: "4 quitó a 1, que callaba. Después 1 solo oyó llamadas de un grupo que no era el suyo, y formó uno propio."
  - say:
      en: "Now all is calm. 4 invites only those whose answer reaches it. Otherwise it would invite 1, lose it, and start again for ever."
      es: "Ahora hay calma. 4 solo invita a aquellos cuya respuesta le llega. Si no, invitaría a 1, lo perdería y volvería a empezar sin fin."
  - heal
  - settle
  - expect: [[4, 1, 2, 3]]
  - say:
      en: "With the link mended, the next answer from 1 got through, and 1 was invited back."
      es: "Reparado el enlace, la siguiente respuesta de 1 llegó a su destino y 1 fue invitado de nuevo."
