steps:
  # Summary
  - say:
      en: "The whole algorithm: when in trouble, start alone. Invite the other coordinators. The highest id wins each merge."
      es: "El algoritmo entero: ante un problema, empieza solo. Invita a los demás coordinadores. En cada fusión gana el id más alto."
  - note:
      en: "Read the seven rules once more, and ask when the class saw each of them. The lessons under “Learn by yourself” go through it all again, as homework."
      es: "Lee otra vez las siete reglas, y pregunta cuándo han visto cada una. Las lecciones de «Aprende a tu ritmo» lo repasan todo, como tarea para casa."
