## Before there is a room

room-title = Jugar en grupo
room-welcome-title = Hasta cuatro sobrevivientes
room-welcome = Uno abre una sala y dicta su código; los demás lo escriben en sus equipos. Cada cual baja con su clase y se lleva su propia recompensa.
room-way = ¿Cómo se encuentran? Todos deben elegir lo mismo.
room-way-lan = Misma red
room-way-lan-about = Para quienes comparten wifi o cable. Nada sale de la casa.
room-way-internet = Internet
room-way-internet-about = Cada uno desde su casa, sin abrir puertos. La sala se anuncia en los servidores públicos de iroh, que ven tu dirección IP pero no pueden leer la partida.
room-way-relay = Relé propio
room-way-relay-about = Cada uno desde su casa, a través de un servidor iroh-relay del grupo. No se contacta con ningún otro.
room-way-local = Este equipo
room-way-local-about = Para varias ventanas en un mismo equipo.
room-open = Abrir una sala
room-join = Entrar con un código
room-opening = Abriendo la sala
room-joining = Buscando la sala
room-cancel = Cancelar

## Typing

room-erase = Borrar
room-code-title = El código de la sala
room-code-hint = Doce signos. Da igual mayúsculas o minúsculas.
room-code-slip = Ningún código lleva «{ $letter }». Pide que te lo repitan.
room-code-accept = Entrar
room-relay-title = La dirección del relé
room-relay-hint = Por ejemplo, 192.168.1.20:3340
room-relay-slip = Una dirección no lleva «{ $letter }».
room-relay-accept = Aceptar
room-relay-missing = Escribir la dirección del relé…

## The room

room-code-caption = Código de la sala · { $way }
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
room-status-alone = Dicta el código a tus amigos. Mientras llegan, el Refugio está abierto.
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
room-offline = Jugar en grupo necesita el programa de escritorio, con acceso a la red.
room-no-internet-title = Internet no está disponible
room-no-internet = Este comando no usa servidores públicos. Elige la misma red o un relé propio.
room-no-network-title = No hay red
room-no-network = El sistema no dejó abrir una conexión. Revisa la red y el cortafuegos.
room-bad-relay-title = Esa no es una dirección
room-bad-relay = La dirección del relé es un nombre o una IP, con su puerto: 192.168.1.20:3340.
room-no-relay-title = El relé no responde
room-no-relay = Revisa tu conexión. Si el relé es propio, revisa también su dirección y que esté en marcha.
room-no-room-title = No hay una sala con ese código
room-no-room = Revisa el código, que la sala siga abierta y que todos hayan elegido la misma forma de encontrarse.
room-other-version-title = La sala es de otra versión
room-other-version = Todos necesitan la misma versión del juego, sin datos modificados.
room-full-title = La sala está llena
room-full = Ya hay cuatro sobrevivientes dentro.
room-under-way-title = El grupo ya descendió
room-under-way = Podrás entrar con el mismo código cuando termine su expedición.
room-host-left-title = Quien guiaba cerró la sala
room-host-left = Conservas todo lo que habías ganado.
room-host-lost-title = Se perdió la conexión con la sala
room-host-lost = No volvió a responder. Conservas todo lo que habías ganado.
room-nonsense-title = La sala envió algo imposible
room-nonsense = Se cortó la conexión por precaución. Conservas todo lo que habías ganado.
