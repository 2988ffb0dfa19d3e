## Before there is a room

room-title = Jugar en grupo
room-welcome-title = Hasta cuatro sobrevivientes
room-welcome = Uno abre una sala y envía su código o su enlace; los demás no necesitan nada más. Cada cual baja con su clase y se lleva su propia recompensa.
room-way = Si abres tú la sala, ¿dónde están tus amigos?
room-way-lan = Misma red
room-way-lan-about = Para equipos que comparten wifi o cable. Nada sale de la casa. Un teléfono o un navegador necesita otra de las formas.
room-way-internet = Internet
room-way-internet-about = Cada uno en su equipo o su teléfono, sin abrir puertos. Usa los relés públicos de iroh, que ven tu dirección IP pero no pueden leer la partida.
room-way-relay = Relé propio
room-way-relay-about = Cada uno en su equipo o su teléfono, a través de un servidor iroh-relay del grupo. Envía el código copiado o el enlace, que llevan su dirección.
room-way-local = Este equipo
room-way-local-about = Para varias ventanas en un mismo equipo.
room-open = Abrir una sala
room-join = Entrar con un código
room-opening = Abriendo la sala
room-joining = Buscando la sala
room-cancel = Cancelar
room-still-joining = Seguimos buscando
room-return = Volver a tu última sala
room-places = Se conecta con: { $places }
room-way-local-place = este equipo
room-way-lan-place = esta red
room-way-relay-place = el relé { $relay }
room-way-internet-place = los relés públicos de iroh, que ven tu dirección IP

## Typing

room-erase = Borrar
room-paste = Pegar
room-code-title = El código de la sala
room-code-hint = Doce signos, en mayúsculas o no. También puedes pegar un enlace.
room-code-slip = Ningún código lleva «{ $letter }». Pide que te lo repitan.
room-code-accept = Entrar
room-code-mistyped = Uno de estos signos está mal. Revisa el código.
room-relay-title = La dirección del relé
room-relay-hint = Por ejemplo, 192.168.1.20:3340
room-relay-slip = Una dirección no lleva «{ $letter }».
room-relay-accept = Aceptar
room-relay-missing = Escribir la dirección del relé…

## The room

room-code-caption = Código de la sala · { $way }
room-locked-caption = Sala con llave · { $way }
room-copy = Copiar
room-copied = Copiado
room-link = Enlace
room-copy-link = Copiar el enlace
room-link-about = Apunta con la cámara de un teléfono, o envía el enlace. Abre el juego y entra en esta sala.
room-link-close = Volver a la sala
room-hide = Ocultar
room-show = Mostrar
room-lock = Echar llave
room-unlock = Quitar llave
room-remove = Expulsar
room-removing-title = ¿Expulsar de la sala?
room-removing = { $name } conserva lo que ha ganado, y ese perfil no podrá volver. Echa la llave para que no entre nadie más con el código.
pause-guests = Grupo
room-danger = Peligro { $danger }{ $mutators ->
        [0] {""}
        [one] {" "}· 1 mutador
       *[other] {" "}· { $mutators } mutadores
    }
room-empty = Puesto libre
room-hosts = Guía
room-is-ready = A punto
room-choosing = Eligiendo
room-dropped = Sin señal
room-delay = { $ms } ms
room-ready = ¡A punto!
room-unready = Todavía no
room-descend = Descender
room-plan = Plan
room-survivor = Clase
room-night = Mapa
room-challenges = Desafíos
room-well = Pozo
room-refuge = Refugio
room-status-alone = Pasa el código a tus amigos. Mientras llegan, el Refugio está abierto.
room-status-choose = Elige tu clase y avisa cuando estés a punto.
room-status-others = Falta que todos estén a punto.
room-status-descend = Todos a punto. Da la orden de descender.
room-status-host = Todos a punto. Quien guía dará la orden.
room-status-rejoining = Se perdió la conexión. Buscando la sala de nuevo…
room-status-leaving = Vuelve atrás otra vez para salir de la sala.
room-status-closing = Vuelve atrás otra vez para cerrar la sala a todos.
room-practice = Esta expedición es de práctica: el anfitrión se saltó una parte o concedió algo, así que no te llevas nada.

## What can go wrong

room-offline-title = Aquí no hay juego en grupo
room-offline = Este comando no abre conexiones.
room-no-internet-title = Internet no está disponible
room-no-internet = Este comando no usa servidores públicos. Elige la misma red o un relé propio.
room-no-network-title = No hay red
room-no-network = El sistema no dejó abrir una conexión. Revisa la red y el cortafuegos.
room-bad-relay-title = Esa no es una dirección
room-bad-relay = La dirección del relé es un nombre o una IP, con su puerto: 192.168.1.20:3340.
room-no-relay-title = El relé no responde
room-no-relay = Revisa tu conexión. Si el relé es propio, revisa también su dirección y que esté en marcha.
room-no-room-title = No hay una sala con ese código
room-no-room = Ninguna sala responde a él. Puede estar cerrada o en otra red. Si está en la tuya, quizá lo impida el cortafuegos de uno de los dos equipos.
room-mistyped-title = No hay una sala con ese código
room-mistyped = Falta un signo o hay uno mal, o la sala es de una versión anterior. Pide otra vez el código o el enlace.
room-no-lookup-title = No se puede buscar la sala
room-no-lookup = Ningún relé responde, así que no se puede encontrar una sala de otra red. Revisa tu conexión y tu cortafuegos.
room-blocked-title = Algo bloquea la conexión
room-blocked = El código es correcto y la sala responde, pero el juego no llega. Permite el programa en el cortafuegos de ambos equipos, o abran la sala por Internet.
room-other-version-title = La sala es de otra versión
room-other-version = Todos necesitan la misma versión del juego, sin datos modificados.
room-full-title = La sala está llena
room-full = Ya hay cuatro sobrevivientes dentro.
room-under-way-title = El grupo ya descendió
room-under-way = Podrás entrar con el mismo código cuando termine su expedición.
room-locked-title = La sala tiene llave
room-locked = Pide a quien guía que quite la llave.
room-removed-title = Quien guía te expulsó de la sala
room-removed = Conservas todo lo que habías ganado.
room-replaced-title = Tu puesto se ha trasladado
room-replaced = Este perfil ha entrado en la sala desde otra ventana u otro dispositivo.
room-host-left-title = Quien guiaba cerró la sala
room-host-left = Conservas todo lo que habías ganado.
room-host-lost-title = Se perdió la conexión con la sala
room-host-lost = No volvió a responder. Conservas todo lo que habías ganado.
room-nonsense-title = La sala envió algo imposible
room-nonsense = Se cortó la conexión por precaución. Conservas todo lo que habías ganado.
