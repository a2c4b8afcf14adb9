processes: 3
steps:
  # Why a coordinator is needed
  - say:
      en: "Three computers share one job. One of them must be the coordinator, which hands out the work."
      es: "Tres ordenadores comparten un trabajo. Uno de ellos debe ser el coordinador, que reparte las tareas."
  - note:
      en: "Each circle is a process that is really running on this computer. Give an example: three servers keep copies of one database, and one of them must decide the order of the writes. Ask the class: why not just name the coordinator in a configuration file?"
      es: "Cada círculo es un proceso que se está ejecutando de verdad en este ordenador. Pon un ejemplo: tres servidores guardan copias de una base de datos, y uno debe decidir el orden de las escrituras. Pregunta: ¿por qué no escribir el nombre del coordinador en un archivo de configuración?"
  - say:
      en: "Any of them may crash, and the network may split. So they must elect the coordinator themselves, with messages alone."
      es: "Cualquiera puede caer, y la red puede partirse. Por eso deben elegir ellos mismos al coordinador, y solo con mensajes."
  - note:
      en: "That is the answer: the one that we named may be the one that crashes. We can see every process, but a process sees only the messages that reach it. Each has a unique id, and the highest id has priority. García-Molina solved this in 1982. His whole algorithm is the rules on the right."
      es: "Esa es la respuesta: el que nombremos puede ser justo el que cae. Nosotros vemos todos los procesos, pero un proceso solo ve los mensajes que le llegan. Cada uno tiene un id único, y el id más alto tiene prioridad. García-Molina lo resolvió en 1982. Su algoritmo entero son las reglas de la derecha."

  # The first merge, rule by rule
  - expect: [[1], [2], [3]]
  - say:
      en: "Rule 1: each process starts as the coordinator of a group of one. That is why all three wear a crown."
      es: "Regla 1: cada proceso empieza como coordinador de un grupo de uno. Por eso los tres llevan corona."
  - rule: 1
  - note:
      en: "Each tinted area is a group, and the crown marks its coordinator. Nobody is ever without a group. So the algorithm has only one job: to merge small groups into larger ones."
      es: "Cada zona coloreada es un grupo, y la corona señala a su coordinador. Nadie está nunca sin grupo. Así que el algoritmo solo tiene un trabajo: fusionar grupos pequeños en otros más grandes."
  - until: i-am-coordinator
  - wait: 250
  - expect: [[1], [2], [3]]
  - say:
      en: "The coordinators call out, and so find each other. Predict: will P1, the lowest id, invite the others, or wait?"
      es: "Los coordinadores se anuncian, y así se encuentran. Predice: P1 tiene el id más bajo. ¿Invitará a los demás, o esperará?"
  - note:
      en: "The small grey arrowheads say “I am a coordinator”. Ask for a show of hands: invite, or wait? Most students say that P1 waits. Do not give the answer."
      es: "Las puntas de flecha grises dicen «soy coordinador». Pide que levanten la mano: ¿invita o espera? Casi todos dirán que P1 espera. No des la respuesta."
  - until: invite
  - wait: 250
  - expect: [[1], [2], [3]]
  - say:
      en: "Rule 2: every coordinator invites the others, even P1. Predict: who will accept, and who will not?"
      es: "Regla 2: cada coordinador invita a los demás, incluso P1. Predice: ¿quién aceptará y quién no?"
  - rule: 2
  - note:
      en: "Count the six invitations. Nobody compares ids before inviting. The one that is invited does that. Point at P2, which is invited by P1 and by P3, and ask which it accepts. Then ask about P3."
      es: "Cuenta las seis invitaciones. Nadie compara ids antes de invitar. Eso lo hace el invitado. Señala a P2, al que invitan P1 y P3, y pregunta cuál acepta. Luego pregunta por P3."
  - until: accept
  - wait: 250
  - expect: { coordinators: 1 }
  - say:
      en: "Rule 3: P1 and P2 accept the invitation from the highest id, P3. P3 ignores the two invitations that it got."
      es: "Regla 3: P1 y P2 aceptan la invitación del id más alto, P3. P3 ignora las dos que recibe."
  - rule: 3
  - note:
      en: "A process accepts only from an id that is higher than its own. So two processes can never accept each other. There is no message for “no”: an invitation that is refused gets no answer. P1 and P2 have given up their crowns, and now wait for P3."
      es: "Un proceso solo acepta la invitación de un id mayor que el suyo. Así, dos procesos nunca se aceptan mutuamente. No hay mensaje para decir «no»: una invitación rechazada se queda sin respuesta. P1 y P2 han dejado su corona y ahora esperan a P3."
  - until: ready
  - wait: 250
  - expect: [[3, 1, 2]]
  - say:
      en: "Rule 5: P3 has waited a moment for answers. Now it announces the new group, with its list of members."
      es: "Regla 5: P3 ha esperado un momento las respuestas. Ahora anuncia el nuevo grupo, con su lista de miembros."
  - rule: 5
  - note:
      en: "P3 cannot wait for everyone, because some may never answer. So it waits for a fixed time. Point at the group’s number: it is P3’s id and a counter. The counter goes up at each try to form a group, so no two groups ever have the same number. Rule 4 comes in a minute."
      es: "P3 no puede esperar a todos, porque alguno quizá no responda nunca. Por eso espera un tiempo fijo. Señala el número del grupo: es el id de P3 y un contador. El contador sube en cada intento de formar grupo, así que nunca hay dos grupos con el mismo número. La regla 4 llega enseguida."
  - settle
  - expect: [[3, 1, 2]]
  - say:
      en: "One group, led by P3. P3 keeps calling, and its members answer. That is how each knows that the other is alive."
      es: "Un solo grupo, y lo coordina P3. P3 sigue anunciándose y sus miembros responden. Así saben que el otro sigue vivo."
  - note:
      en: "Point at the arc round a member. It is a timeout, and each call from P3 fills it again. Sum up the merge in three words: invite, accept, announce."
      es: "Señala el arco que rodea a un miembro. Es un plazo de espera, y cada anuncio de P3 lo renueva. Resume la fusión en tres palabras: invitar, aceptar, anunciar."
  - start: [4, 5]
  - expect: [[3, 1, 2], [4], [5]]
  - say:
      en: "P4 and P5 arrive, each alone. Predict: who will lead, the coordinator of the largest group, or a newcomer?"
      es: "Llegan P4 y P5, cada uno solo. Predice: ¿quién coordinará, el del grupo más grande o un recién llegado?"
  - note:
      en: "Ask for a show of hands: P3, P4 or P5? Ask someone to name the rule that decides it."
      es: "Pide que levanten la mano: ¿P3, P4 o P5? Pide a alguien que diga qué regla lo decide."
  - until: notify
  - wait: 250
  - say:
      en: "Rule 3 again: P3 accepts the invitation from {inviter}. This time P3 has members, so it notifies them."
      es: "Otra vez la regla 3: P3 acepta la invitación de {inviter}. Esta vez P3 tiene miembros, así que los avisa."
  - rule: 3
  - note:
      en: "Only coordinators are invited. P1 and P2 know nothing of the invitation until their own coordinator tells them. Ask: to whom will P1 and P2 answer?"
      es: "Solo se invita a los coordinadores. P1 y P2 no saben nada de la invitación hasta que se lo dice su coordinador. Pregunta: ¿a quién responderán P1 y P2?"
  - until: confirm
  - wait: 250
  - say:
      en: "Rule 4: P1 and P2 follow. Each confirms straight to the new coordinator, {inviter}."
      es: "Regla 4: P1 y P2 lo siguen. Cada uno confirma directamente al nuevo coordinador, {inviter}."
  - rule: 4
  - note:
      en: "They do not answer P3. The new coordinator lists only the processes that it has heard from itself. A member that has crashed meanwhile is simply not on the list."
      es: "No responden a P3. El nuevo coordinador solo apunta a los procesos a los que ha oído él mismo. Un miembro que haya caído entretanto, sencillamente, no estará en la lista."
  - settle
  - expect: [[5, 1, 2, 3, 4]]
  - say:
      en: "P5 leads. The highest id wins, and not the largest or the oldest group."
      es: "Coordina P5. Gana el id más alto, y no el grupo más grande ni el más antiguo."
  - note:
      en: "The class has now seen rules 1 to 5, which are all that a merge needs. Take questions. Then ask them to take out their phones."
      es: "Ya han visto las reglas 1 a 5, que son todo lo que necesita una fusión. Atiende las dudas. Luego pide que saquen el móvil."

  # The class joins
  - gather: 12
  - note:
      en: "If there is no QR code yet, choose how the phones join. The first twelve phones become processes, and the others watch and vote. Ask those that are processes to keep their screens on. Each newcomer has the highest id so far, so the crown keeps moving. With no phones, just go on, and vote by a show of hands."
      es: "Si aún no hay código QR, elige cómo entran los móviles. Los doce primeros móviles serán procesos, y los demás miran y votan. Pide a los que son procesos que no apaguen la pantalla. Cada recién llegado tiene el id más alto hasta ese momento, así que la corona va cambiando de sitio. Si no hay móviles, sigue adelante y votad a mano alzada."
  - settle
  - expect: { coordinators: 1 }
  - say:
      en: "Every process here runs the same rules, and knows only its own messages. {coordinator} has the highest id, so it leads."
      es: "Todos estos procesos siguen las mismas reglas, y solo conocen sus propios mensajes. {coordinator} tiene el id más alto, así que coordina."
  - note:
      en: "If phones have joined, ask who has the crown. The server only carries the messages, and decides nothing. Each process has worked out its coordinator by itself."
      es: "Si han entrado móviles, pregunta quién tiene la corona. El servidor solo lleva los mensajes, y no decide nada. Cada proceso ha averiguado por sí mismo quién es su coordinador."

  # A real crash
  - ask:
      text:
        en: "The coordinator is about to crash. How will its members find out?"
        es: "El coordinador está a punto de caer. ¿Cómo se enterarán sus miembros?"
      choices:
        - en: "They stop hearing from it."
          es: "Dejan de oírlo."
        - en: "It sends them a last message."
          es: "Les envía un último mensaje."
        - en: "The network tells them."
          es: "Se lo dice la red."
      right: 1
      lesson: coordinator-crashes
  - note:
      en: "Give them half a minute to vote alone. With no phones, ask for a show of hands for each choice."
      es: "Deja medio minuto para que voten sin hablar. Si no hay móviles, pide que levanten la mano con cada opción."
  - say:
      en: "A crash sends no message. All that a member can notice is silence."
      es: "Una caída no envía ningún mensaje. Lo único que puede notar un miembro es el silencio."
  - note:
      en: "Think of a power cut: there is no time to say goodbye. So every failure is detected by a timeout. Now we will try it, with a real crash."
      es: "Piensa en un apagón: no hay tiempo para despedirse. Por eso todo fallo se detecta con un plazo de espera. Ahora vamos a probarlo, con una caída de verdad."
  - close: coordinator
  - note:
      en: "Closing the tab really ends the process, and nobody is told. The lecture goes on by itself when that happens. If nobody closes it, Next crashes the process."
      es: "Al cerrar la pestaña el proceso termina de verdad, y nadie recibe aviso. La clase sigue sola cuando eso ocurre. Si nadie la cierra, Siguiente hace caer el proceso."
  - ask:
      text:
        en: "The coordinator has crashed. Who will lead in the end?"
        es: "El coordinador ha caído. ¿Quién coordinará al final?"
      about: coordinators
      lesson: coordinator-crashes
  - note:
      en: "Time stands still while they vote. Ask them to think also about how it will happen."
      es: "El tiempo está parado mientras votan. Pide que piensen también en cómo ocurrirá."
  - wait: 1500
  - expect: { coordinators: 0 }
  - say:
      en: "We can see the crash, but the members cannot. They still follow their coordinator, while their timeouts run out."
      es: "Nosotros vemos la caída, pero los miembros no. Aún siguen a su coordinador, mientras se agota su plazo de espera."
  - note:
      en: "Every member is wrong about its coordinator, and cannot know it. If a student is a process, have them read out what their phone says. Ask: what will each member do when its arc is empty?"
      es: "Todos los miembros se equivocan de coordinador, y no pueden saberlo. Si algún estudiante es un proceso, pídele que lea lo que dice su móvil. Pregunta: ¿qué hará cada miembro cuando se vacíe su arco?"
  - until: i-am-coordinator
  - wait: 250
  - expect: { coordinators: all }
  - say:
      en: "Rule 6: the timeouts have run out, and each member starts alone again. Nobody is next in line."
      es: "Regla 6: ha vencido el plazo, y cada miembro vuelve a empezar solo. No hay un sucesor previsto."
  - rule: 6
  - note:
      en: "This is the main idea of the algorithm. It does not repair a group. It goes back to groups of one, which is the picture that we began with. So the class already knows what happens next. Ask them."
      es: "Esta es la idea principal del algoritmo. No repara el grupo. Vuelve a los grupos de uno, que es la imagen con la que empezamos. Así que la clase ya sabe qué pasa ahora. Pregúntaselo."
  - until: invite
  - wait: 250
  - expect: { coordinators: all }
  - say:
      en: "Rule 2: everyone invites everyone. This is the same merge as the first one."
      es: "Regla 2: todos invitan a todos. Es la misma fusión que la primera."
  - rule: 2
  - note:
      en: "That simplicity has a price. Each of n processes invites the other n − 1, so there are n × (n − 1) invitations. With 10 processes that is 90."
      es: "Esa sencillez tiene un precio. Cada uno de los n procesos invita a los otros n − 1, así que hay n × (n − 1) invitaciones. Con 10 procesos son 90."
  - settle
  - expect: { coordinators: 1 }
  - say:
      en: "{coordinator} leads: it has the highest id of those that are running."
      es: "Coordina {coordinator}: tiene el id más alto de los que siguen en marcha."
  - note:
      en: "Compare the answer with the votes. Nobody chose this process. All the others just accepted the highest invitation that they got."
      es: "Compara la respuesta con los votos. Nadie ha escogido a este proceso. Los demás solo han aceptado la invitación más alta que recibieron."
  - crash: 1
  - say:
      en: "Now P1 crashes. It is only a member. Predict: who will notice, and will the coordinator change?"
      es: "Ahora cae P1, que solo es un miembro. Predice: ¿quién lo notará? ¿Cambiará el coordinador?"
  - note:
      en: "Take one or two answers. A hint: members talk only to their coordinator."
      es: "Escucha una o dos respuestas. Una pista: los miembros solo hablan con su coordinador."
  - settle
  - expect: { coordinators: 1 }
  - say:
      en: "Rule 7: {coordinator} noticed the silence, and formed the group again without P1. The coordinator is the same."
      es: "Regla 7: {coordinator} ha notado el silencio y ha rehecho el grupo sin P1. El coordinador es el mismo."
  - rule: 7
  - note:
      en: "The group has a new number, because its members have changed. One number always means one list of members. Ask: what should P1 do when it comes back?"
      es: "El grupo tiene un número nuevo, porque han cambiado sus miembros. Un número siempre significa una misma lista de miembros. Pregunta: ¿qué debe hacer P1 cuando vuelva?"
  - start: crashed
  - settle
  - expect: { coordinators: 1 }
  - say:
      en: "A process that comes back starts alone, and merges like any newcomer. There is one group again, led by {coordinator}."
      es: "Un proceso que vuelve empieza solo, y se fusiona como cualquier recién llegado. Hay otra vez un solo grupo, el de {coordinator}."
  - rule: 6
  - note:
      en: "P1 is back, by rule 6. If a student closed their tab, they can open it again now, and win the crown back in the same way. The class has seen all seven rules."
      es: "P1 ha vuelto, por la regla 6. Si un estudiante cerró su pestaña, puede abrirla ahora, y recuperará la corona del mismo modo. Ya han visto las siete reglas."

  # A split, and its repair
  - partition: [coordinator, half]
  - ask:
      text:
        en: "The network has split, and no message crosses the wall. How many coordinators will there be?"
        es: "La red se ha partido, y ningún mensaje cruza el muro. ¿Cuántos coordinadores habrá?"
      about: coordinator-count
      lesson: split-and-heal
  - note:
      en: "This time nobody crashes. A switch has failed between two buildings. Ask them to take the place of a process on the side that has no crown: what does it notice?"
      es: "Esta vez no cae nadie. Ha fallado un conmutador entre dos edificios. Pide que se pongan en el lugar de un proceso del lado sin corona: ¿qué nota?"
  - settle
  - expect: { coordinators: 2 }
  - say:
      en: "Two groups, led by {coordinator}. That is by design: each side can go on working."
      es: "Dos grupos, con {coordinator} como coordinadores. Es lo previsto: cada lado puede seguir trabajando."
  - note:
      en: "To each side, the wall looks just like a crash of the other side. One side used rule 6, and the other rule 7. Two coordinators are fine for work that can be divided. They are not fine for one bank account."
      es: "Para cada lado, el muro es igual que una caída del otro lado. Un lado ha usado la regla 6, y el otro la 7. Dos coordinadores sirven si el trabajo se puede dividir. No sirven para una misma cuenta bancaria."
  - heal
  - ask:
      text:
        en: "The network is repaired. Who will lead in the end?"
        es: "La red está reparada. ¿Quién coordinará al final?"
      about: coordinators
      lesson: split-and-heal
  - note:
      en: "Nobody tells the processes that the wall has gone. Ask how they will find out."
      es: "Nadie dice a los procesos que ya no hay muro. Pregunta cómo se enterarán."
  - settle
  - expect: { coordinators: 1 }
  - say:
      en: "The two coordinators heard each other, and their groups merged under {coordinator}. No new rule was needed."
      es: "Los dos coordinadores se han oído, y sus grupos se han fusionado en el de {coordinator}. No ha hecho falta ninguna regla nueva."
  - note:
      en: "A coordinator never stops looking for other coordinators. Have the class name the steps: invite, accept and notify, confirm, announce."
      es: "Un coordinador nunca deja de buscar a otros coordinadores. Pide que digan los pasos: invitar, aceptar y avisar, confirmar, anunciar."
  - ask:
      text:
        en: "Which of these does the invitation algorithm guarantee at every moment?"
        es: "¿Qué garantiza en todo momento el algoritmo de invitación?"
      choices:
        - en: "There is exactly one coordinator."
          es: "Hay exactamente un coordinador."
        - en: "The members of a group agree on its coordinator."
          es: "Los miembros de un grupo coinciden en quién lo coordina."
        - en: "Every process follows a coordinator that is alive."
          es: "Todo proceso sigue a un coordinador que está vivo."
      right: 2
      lesson: split-and-heal
  - note:
      en: "This is the exam question. Ask them to think back: have we seen a moment in which one of these was false?"
      es: "Esta es la pregunta de examen. Pide que hagan memoria: ¿hemos visto algún momento en que alguna de ellas fuera falsa?"
  - say:
      en: "It promises agreement within each group. It does not promise that there is only one group."
      es: "Promete acuerdo dentro de cada grupo. No promete que haya un solo grupo."
  - note:
      en: "The split gave two coordinators, so A is false. After the crash everyone followed a dead process, so C is false. Once the faults stop, the processes that can reach each other do end in one group."
      es: "La partición dio dos coordinadores, así que A es falsa. Tras la caída todos seguían a un proceso muerto, así que C también. Cuando cesan los fallos, los procesos que pueden hablar entre sí acaban en un solo grupo."
