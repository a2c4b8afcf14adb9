steps:
  # A crash in mid-merge
  - partition: [coordinator, half]
  - settle
  - expect: { coordinators: 2 }
  - say:
      en: "So far each fault came at a quiet moment. Here are two groups again. This time we will break their merge halfway."
      es: "Hasta ahora, cada fallo llegó en un momento tranquilo. Aquí hay otra vez dos grupos. Ahora romperemos su fusión a medias."
  - note:
      en: "Real faults do not wait for their turn. Ask the class which would be the worst process to crash, and at what moment."
      es: "Los fallos reales no esperan su turno. Pregunta qué proceso sería peor que cayera, y en qué momento."
  - heal
  - until: accept
  - wait: 200
  - say:
      en: "One coordinator has just accepted the invitation from {inviter}. It has left its old group, and the new one is not announced yet."
      es: "Un coordinador acaba de aceptar la invitación de {inviter}. Ha dejado su grupo, y el nuevo aún no se ha anunciado."
  - rule: 3
  - note:
      en: "This is the worst moment. Everything now depends on the inviter, so that is the process that we will crash."
      es: "Este es el peor momento. Ahora todo depende del que invita, así que ese es el proceso que haremos caer."
  - crash: inviter
  - ask:
      text:
        en: "The inviter has crashed in mid-merge. Who will lead in the end?"
        es: "El que invitaba ha caído en plena fusión. ¿Quién coordinará al final?"
      about: coordinators
      lesson: crash-in-mid-merge
  - note:
      en: "Many will choose the coordinator that accepted. Let them look for the rule that applies."
      es: "Muchos elegirán al coordinador que aceptó. Deja que busquen la regla que se aplica."
  - wait: 1500
  - expect: { coordinators: 0 }
  - say:
      en: "Those that accepted are waiting for an announcement that will never come. But every wait has a timeout."
      es: "Los que aceptaron esperan un anuncio que no llegará nunca. Pero toda espera tiene un plazo."
  - rule: 6
  - note:
      en: "This holds for any distributed algorithm: never wait for a message without a timeout. Rule 6 covers a silent inviter too."
      es: "Esto vale para cualquier algoritmo distribuido: nunca esperes un mensaje sin un plazo. La regla 6 también cubre el silencio del que invita."
  - settle
  - expect: { coordinators: 1 }
  - say:
      en: "Nobody repaired the broken merge. Each process started alone, and ordinary merges made {coordinator} the coordinator."
      es: "Nadie ha reparado la fusión rota. Cada proceso ha empezado solo, y con fusiones normales {coordinator} ha llegado a coordinador."
  - note:
      en: "One way out of every kind of trouble keeps the algorithm short, and easy to prove right. It is not the quickest way."
      es: "Tener una sola salida para cualquier problema hace que el algoritmo sea corto y fácil de demostrar. No es la salida más rápida."

  # A slow coordinator
  - start: crashed
  - settle
  - wait: 1000
  - freeze: coordinator
  - ask:
      text:
        en: "The coordinator has not crashed, but it is frozen for a while. How can the others tell the difference?"
        es: "El coordinador no ha caído, pero está congelado un rato. ¿Cómo pueden notar los demás la diferencia?"
      choices:
        - en: "They ask it again."
          es: "Le preguntan otra vez."
        - en: "They compare what each of them has heard."
          es: "Comparan lo que ha oído cada uno."
        - en: "They cannot."
          es: "No pueden."
      right: 3
      lesson: slow-is-not-dead
  - note:
      en: "A frozen process keeps its memory, but handles no message. That happens in a long garbage collection, or on an overloaded machine."
      es: "Un proceso congelado conserva su memoria, pero no atiende ningún mensaje. Ocurre en una recolección de basura larga, o en una máquina sobrecargada."
  - say:
      en: "A timeout cannot tell slow from dead. It gives a suspicion, and never a fact."
      es: "Un plazo de espera no distingue lento de caído. Da una sospecha, nunca una certeza."
  - note:
      en: "Asking again only makes the timeout longer. Comparing does not help, since they have all heard the same silence. So an algorithm must be safe even when it suspects wrongly."
      es: "Preguntar otra vez solo alarga el plazo. Comparar no ayuda, porque todos han oído el mismo silencio. Por eso un algoritmo debe ser seguro aunque sospeche sin razón."
  - settle
  - expect: { coordinators: 2 }
  - say:
      en: "The others did just what they do after a crash. Now {coordinator} both believe that they lead."
      es: "Los demás han hecho lo mismo que tras una caída. Ahora {coordinator} creen los dos que coordinan."
  - note:
      en: "The frozen one still believes that everyone is in its group. Point at the two group numbers, which differ."
      es: "El congelado aún cree que todos están en su grupo. Señala los dos números de grupo, que son distintos."
  - ask:
      text:
        en: "The frozen coordinator is about to wake up. Who will lead in the end?"
        es: "El coordinador congelado está a punto de despertar. ¿Quién coordinará al final?"
      about: coordinators
      lesson: slow-is-not-dead
  - note:
      en: "Ask also whether its old members will obey it at once."
      es: "Pregunta también si sus antiguos miembros le obedecerán de inmediato."
  - thaw: coordinator
  - settle
  - expect: { coordinators: 1 }
  - say:
      en: "Nobody went back to the old group. {coordinator} leads only because it has won a new merge."
      es: "Nadie ha vuelto al grupo antiguo. Si {coordinator} coordina es porque ha ganado una nueva fusión."
  - note:
      en: "This is what group numbers are for. The false suspicion cost time, but did no harm. That is all for invitation. Now we give the same processes three other algorithms."
      es: "Para esto sirven los números de grupo. La falsa sospecha ha costado tiempo, pero no ha hecho daño. Hasta aquí la invitación. Ahora daremos a los mismos procesos otros tres algoritmos."

  # Bully
  - settings: { algorithm: bully }
  - settle
  - expect: { coordinators: 1 }
  - say:
      en: "The bully algorithm has no groups. It promises one coordinator for everybody, the highest id: {coordinator}."
      es: "El algoritmo del matón (bully) no tiene grupos. Promete un solo coordinador para todos, el id más alto: {coordinator}."
  - note:
      en: "It comes from the same paper of 1982. It assumes much more: every process knows every id, and no message is lost or late. Read its rules with the class, and ask whom a process writes to when it misses its coordinator."
      es: "Procede del mismo artículo de 1982. Supone mucho más: cada proceso conoce todos los ids, y ningún mensaje se pierde ni llega tarde. Lee sus reglas con la clase, y pregunta a quién escribe un proceso cuando deja de oír a su coordinador."
  - crash: coordinator
  - until: election
  - wait: 250
  - say:
      en: "The coordinator has crashed. Each process sends “election” to every higher id. Predict: who will get no answer?"
      es: "El coordinador ha caído. Cada proceso envía «elección» a todos los ids mayores. Predice: ¿quién se quedará sin respuesta?"
  - rule: 1
  - note:
      en: "The message means “is anybody above me alive?”. They write to the crashed process too, since they cannot know that it is down. Any higher process that is alive answers “OK”, which means “leave it to me”."
      es: "El mensaje significa «¿hay alguien vivo por encima de mí?». También escriben al proceso caído, porque no pueden saber que lo está. Todo proceso mayor que esté vivo responde «OK», que significa «ya me encargo yo»."
  - settle
  - expect: { coordinators: 1 }
  - say:
      en: "Nobody answered {coordinator} in time, so it won, and told all the lower ids."
      es: "Nadie ha respondido a tiempo a {coordinator}, así que ha ganado, y se lo ha dicho a todos los ids menores."
  - rule: 4
  - note:
      en: "Here silence is taken as proof of a crash. That is right only if the network never loses a message. Let us see what happens when it does."
      es: "Aquí el silencio se toma como prueba de una caída. Eso solo es correcto si la red nunca pierde un mensaje. Veamos qué pasa cuando los pierde."
  - partition: [coordinator, half]
  - settle
  - expect: { coordinators: 2 }
  - say:
      en: "The network has split, and {coordinator} each claim to be the only coordinator. Bully’s promise is broken."
      es: "La red se ha partido, y {coordinator} creen ser, cada uno, el único coordinador. El matón ha roto su promesa."
  - note:
      en: "Invitation had two coordinators too. But its processes know that other groups may exist. Under bully, each side believes that the other side is dead."
      es: "La invitación también tuvo dos coordinadores. Pero sus procesos saben que puede haber otros grupos. Con el matón, cada lado cree que el otro ha caído."
  - heal
  - ask:
      text:
        en: "The network is repaired. How many coordinators will bully have in the end?"
        es: "La red está reparada. ¿Cuántos coordinadores tendrá al final el matón?"
      about: coordinator-count
      lesson: bully-split
  - note:
      en: "Ask them to look for the rule that would start an election now. The answer takes a while, since we must be sure that nothing more happens."
      es: "Pide que busquen la regla que iniciaría ahora una elección. La respuesta tarda un poco, porque hay que asegurarse de que no pasa nada más."
  - settle
  - expect: { coordinators: 2 }
  - say:
      en: "Still two: {coordinator}. Every process hears its own coordinator, so nobody starts an election."
      es: "Siguen siendo dos: {coordinator}. Cada proceso oye a su propio coordinador, así que nadie convoca una elección."
  - note:
      en: "Bully has no rule that looks for other coordinators, because it assumes that there cannot be any. An algorithm is only as good as its assumptions."
      es: "El matón no tiene ninguna regla que busque a otros coordinadores, porque supone que no puede haberlos. Un algoritmo vale lo que valen sus supuestos."

  # Ring
  - start: crashed
  - settings: { algorithm: ring }
  - settle
  - expect: { coordinators: 1 }
  - say:
      en: "In the ring algorithm, an election goes from each process to the next. The highest id goes all the way round, and wins."
      es: "En el algoritmo del anillo, la elección pasa de cada proceso al siguiente. El id más alto da la vuelta entera, y gana."
  - note:
      en: "This is the algorithm of Chang and Roberts, from 1979. A process passes on a higher id, and stops a lower one. So only one id can come back to its owner. Then “elected” goes round once more."
      es: "Es el algoritmo de Chang y Roberts, de 1979. Un proceso reenvía un id mayor que el suyo, y detiene uno menor. Así, solo un id puede volver a su dueño. Después, «elegido» da otra vuelta."
  - crash: coordinator
  - ask:
      text:
        en: "The coordinator has crashed. If this ring had twice as many processes, how long would the election’s messages take?"
        es: "El coordinador ha caído. Si este anillo tuviera el doble de procesos, ¿cuánto tardarían los mensajes de la elección?"
      choices:
        - en: "About the same time."
          es: "Más o menos lo mismo."
        - en: "About twice as long."
          es: "Más o menos el doble."
        - en: "About four times as long."
          es: "Más o menos cuatro veces más."
      right: 2
      lesson: ring-one
  - note:
      en: "A hint: how many hops must the winner’s id make, one after another?"
      es: "Una pista: ¿cuántos saltos debe dar el id del ganador, uno tras otro?"
  - say:
      en: "The winner’s id goes round once, and then the result goes round once. So the time grows with the ring. Watch."
      es: "El id del ganador da una vuelta, y después el resultado da otra. Así que el tiempo crece con el anillo. Mira."
  - note:
      en: "Follow one message round with your finger, and count the hops aloud. In a large ring, press Next again to make it go faster."
      es: "Sigue un mensaje con el dedo, y cuenta los saltos en voz alta. Si el anillo es grande, pulsa otra vez Siguiente para que vaya más deprisa."
  - settle
  - expect: { coordinators: 1 }
  - say:
      en: "{coordinator} leads. A ring needs few messages, but it sends them one after another."
      es: "Coordina {coordinator}. Un anillo necesita pocos mensajes, pero los envía uno tras otro."
  - note:
      en: "Bully and invitation send many messages at once, so their time hardly depends on the number of processes. Like bully, the ring assumes that the network never splits."
      es: "El matón y la invitación envían muchos mensajes a la vez, así que su tiempo apenas depende del número de procesos. Como el matón, el anillo supone que la red nunca se parte."

  # Raft
  - start: crashed
  - settings: { algorithm: raft }
  - settle
  - expect: { coordinators: 1 }
  - say:
      en: "In Raft the ids give no priority. {coordinator} leads because a majority of all the processes voted for it."
      es: "En Raft los ids no dan prioridad. {coordinator} es el líder porque lo ha votado la mayoría de todos los procesos."
  - note:
      en: "Raft is from 2014, and it runs inside etcd, and so inside Kubernetes. Each election has a number, called a term. Each process has one vote in each term. Two majorities always share a process, so a term never has two leaders."
      es: "Raft es de 2014, y funciona dentro de etcd y, por tanto, de Kubernetes. Cada elección tiene un número, llamado mandato. Cada proceso tiene un voto en cada mandato. Dos mayorías siempre comparten algún proceso, así que un mandato nunca tiene dos líderes."
  - crash: coordinator
  - until: request-vote
  - wait: 250
  - say:
      en: "The leader has crashed. Each timeout has a random length. A process whose timeout runs out asks everyone for a vote."
      es: "El líder ha caído. Cada plazo de espera dura un tiempo aleatorio. Cuando a un proceso le vence, pide el voto a todos."
  - rule: 2
  - note:
      en: "Ask why the timeouts are random. If everyone stood at once, each would vote for itself, and nobody would have a majority. When the vote is split, they try again in the next term."
      es: "Pregunta por qué son aleatorios los plazos. Si todos se presentaran a la vez, cada uno se votaría a sí mismo y nadie tendría mayoría. Cuando el voto se divide, lo intentan de nuevo en el mandato siguiente."
  - settle
  - expect: { coordinators: 1 }
  - say:
      en: "{coordinator} has won a majority, in a later term. Nobody could have predicted the winner."
      es: "{coordinator} ha logrado la mayoría, en un mandato posterior. Nadie podía predecir el ganador."
  - rule: 4
  - note:
      en: "The majority counts all the processes, alive or not. That is what matters when the network splits."
      es: "La mayoría se cuenta sobre todos los procesos, estén vivos o no. Eso es lo que importa cuando la red se parte."
  - start: crashed
  - settle
  - partition: [coordinator, minority]
  - ask:
      text:
        en: "A wall cuts a minority off from the leader. How many leaders will Raft have?"
        es: "Un muro separa del líder a una minoría. ¿Cuántos líderes tendrá Raft?"
      about: coordinator-count
      lesson: raft-and-invitation
  - note:
      en: "Remind them that invitation and bully both had two. Ask how many votes the small side can collect."
      es: "Recuerda que la invitación y el matón tuvieron dos. Pregunta cuántos votos puede reunir el lado pequeño."
  - settle
  - expect: { coordinators: 1 }
  - say:
      en: "Only {coordinator}. The minority holds one election after another, but it can never win one, so it waits."
      es: "Solo {coordinator}. La minoría convoca una elección tras otra, pero nunca puede ganarlas, así que espera."
  - note:
      en: "This is the real choice when a network splits. Invitation keeps both sides working, and accepts two coordinators. Raft keeps one leader, and stops the smaller side. No algorithm can do both."
      es: "Esta es la verdadera decisión cuando la red se parte. La invitación mantiene trabajando a los dos lados, y acepta dos coordinadores. Raft mantiene un solo líder, y detiene el lado pequeño. Ningún algoritmo puede hacer las dos cosas."

  # The comparison
  - compare:
      text:
        en: "The same crash under all four, simulated for a class of this size. All four recover, at different costs."
        es: "La misma caída con los cuatro, simulada para una clase de este tamaño. Los cuatro se recuperan, con distinto coste."
      after: { crash: coordinator }
  - note:
      en: "Ask which is quickest, and which sends fewest messages. Each time includes the timeout that notices the crash. If crashes were the only fault, any of the four would do."
      es: "Pregunta cuál es el más rápido y cuál envía menos mensajes. Cada tiempo incluye el plazo de espera que detecta la caída. Si las caídas fueran el único fallo, serviría cualquiera de los cuatro."
  - compare:
      text:
        en: "The same split under all four. Here they differ in what they promise, and in whether they keep that promise."
        es: "La misma partición con los cuatro. Aquí se diferencian en lo que prometen, y en si lo cumplen."
      after: { partition: [coordinator, minority] }
  - note:
      en: "Read each row aloud. Ask which algorithm they would choose for a bank, and which for a fleet of robots that often lose contact."
      es: "Lee cada fila en voz alta. Pregunta qué algoritmo elegirían para un banco, y cuál para una flota de robots que pierden el contacto a menudo."
  - say:
      en: "Bully and ring assume a network that never splits. When it does, invitation keeps every side working, and Raft keeps one leader."
      es: "El matón y el anillo suponen que la red nunca se parte. Cuando se parte, la invitación mantiene activos todos los lados, y Raft, un solo líder."
  - note:
      en: "Leave them with three questions for any election algorithm: what does it assume, what does it promise, and what does it cost? The lessons under “Learn by yourself” go through all four again, as homework."
      es: "Déjales tres preguntas para cualquier algoritmo de elección: ¿qué supone, qué promete y cuánto cuesta? Las lecciones de «Aprende a tu ritmo» repasan los cuatro, como tarea para casa."
