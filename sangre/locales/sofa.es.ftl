## Varios jugadores en un mismo equipo

title-sofa = Misma pantalla
sofa-join = Pulsa { $buttons } para unirte
sofa-or = o
sofa-plug-in = Conecta otro mando para unirte
sofa-menu-keys = { $accept }: sí · { $back }: atrás
sofa-status-alone = Falta compañía: con un mando, o con la otra mitad del teclado.
sofa-status-others = Esperando a que todos estén listos.
sofa-status-descend = Todos listos. El primer jugador da la orden de bajar.
sofa-status-closing = Vuelve atrás otra vez para deshacer el grupo.

sofa-who = ¿Quién juega?
sofa-as-guest = Jugar sin perfil
sofa-profile-help = Bajas con lo que este perfil tiene, y lo que ganes se guarda en él.
sofa-guest-help = Bajas con lo básico y no guardas nada. Los perfiles se crean en el cuarto de juegos.
sofa-guest-keeps-nothing = Jugaste sin perfil, así que no se guarda nada.
refusal-profile-taken = Ese perfil ya está jugando
refusal-not-ready = Faltan jugadores listos

sofa-mastery = Maestría { $level }
sofa-kit = Llevas
sofa-kit-help = Escoge qué sigilos y qué equipo del Pozo te llevas.
sofa-plan = Expedición
sofa-plan-help = El bioma, el peligro y el modo, entre los que tiene abiertos el primer jugador.
sofa-night = El mapa de la Noche
sofa-night-help = Bajar juntos a un lugar del mapa del primer jugador.
sofa-challenges = Desafíos
sofa-challenges-help = Bajar juntos por un contrato, una prueba o una anomalía.
sofa-well = Pozo
sofa-well-help = Mejoras y sigilos para el primer jugador.

sofa-keys = Tus controles
sofa-key = { $action }: { $key }
sofa-walk = Caminar
sofa-arrows = flechas
sofa-hint = Las armas apuntan y atacan solas. Empuja una pared para excavarla.
sofa-tether = El grupo no puede separarse más.
sofa-down = En el suelo
