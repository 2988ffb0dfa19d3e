## In the room

title = Guardianes de la Noche
tagline = Un vaquero, un revólver y diez noches de aliens. Que no la toquen.
trophy-1 = Gana las tres primeras de las diez noches
trophy-2 = Derriba la nave nodriza en la décima noche
trophy-3 = Consigue 25 estrellas en las diez noches y llega a la oleada 15 de la Noche sin fin
record-stars = Estrellas en las diez noches
record-wave = Mejor oleada sin fin
record-score = Mejor puntuación sin fin
record-wins = Victorias en las cinco oleadas
record-time = Mejor tiempo en las oleadas
record-night = Mejor tiempo en la noche { $night }
touch-help = Camina con un pulgar en la mitad izquierda y arrastra en la derecha para girar la cámara. Mantén el botón grande para seguir disparando. Las mejoras que lo piden traen su botón.
standing-new = Aún sin victorias
standing-won = { $stars } de 3 estrellas · { $time }
standing-endless = { $stars } de 3 estrellas · { $time } · oleada { $wave }
standing-nights = { $nights } de 10 noches · { $stars } de 30 estrellas
standing-nights-endless = { $nights } de 10 noches · { $stars } de 30 estrellas · oleada { $wave }

about-fire = Mantenlo para seguir disparando al alien más cercano.
about-dash = Lánzate y arrolla a los aliens. El aro indica cuándo puedes repetir.
about-build = Toca para levantar una barricada. El número dice cuántas te quedan.
action-forward = Avanzar
action-back = Retroceder
action-left = Izquierda
action-right = Derecha
action-fire = Disparar
action-dash = Embestir (mejora)
action-build = Poner barricada (mejora)
action-turn-left = Cámara a la izquierda
action-turn-right = Cámara a la derecha
option-turn-speed = Velocidad de la cámara
option-find-girl = La cámara busca a la chica

## Title

logo-top = GUARDIANES
logo-bottom = DE LA NOCHE
play = JUGAR
play-new = Protege a la chica durante 5 oleadas
play-best = Mejor tiempo: { $time }
endless = NOCHE SIN FIN
endless-locked = Se abre al ganar
endless-new = Cartas, giros y sin alba
endless-best = Mejor oleada: { $wave }
leave = SALIR
options = OPCIONES
seconds = { $seconds } s
nights = DIEZ NOCHES
nights-new = Nuevos terrenos, nuevos aliens y sus jefes
nights-stars = { $stars } de 30 estrellas
daily = NOCHE DE HOY
daily-new = La misma para todos
daily-best = Mejor de hoy: { $score }

## The ten nights

night-title = Noche { $number }: { $name }
night-unplayed = Aún sin ganar
night-locked = Gana antes la noche { $number }
start = EMPEZAR
night-1 = El corral
night-1-idea = Los cubos paran tus disparos. Mira por dónde llegan los aliens y espéralos en el hueco.
night-1-feat = Que no la toquen
night-1-count = Heridas
night-2 = Estampida
night-2-idea = Lo que te embiste puede estrellarse. Ponte tras un cubo y déjalo venir.
night-2-feat = Provoca { $count } choques
night-2-count = Choques
night-3 = El polvorín
night-3-idea = Corre contra un barril para lanzarlo a los aliens de enfrente. Ningún escudo lo aguanta.
night-3-feat = Vuela { $count } aliens con barriles
night-3-count = Volados
night-4 = El rapto
night-4-idea = Los platillos vienen a por ella. Derríbalos antes de que la lleven hasta el borde.
night-4-feat = Que la lleven { $count } s como mucho
night-4-count = En el aire
night-5 = Fuego cruzado
night-5-idea = Los tiradores te tumban desde cualquier distancia. Corre de cubo en cubo.
night-5-feat = Que te tumben { $count } veces como mucho
night-5-count = Caídas
night-6 = Las madrigueras
night-6-idea = Los topos cavan bajo todo y ninguna bala los alcanza. Córtales el paso y písalos.
night-6-feat = Pisa { $count } topos antes de que muerdan
night-6-count = Pisados
night-7 = El apagón
night-7-idea = Solo puedes disparar a lo que tiene luz. Pasa junto a los faroles para encenderlos.
night-7-feat = Derrota a { $count } aliens junto a un farol
night-7-count = Con luz
night-8 = Lluvia de estrellas
night-8-idea = Ella te sigue. Sácala de cada círculo y deja que los aliens entren en él.
night-8-feat = Atrae a { $count } aliens bajo los meteoros
night-8-count = Aplastados
night-9 = Los nidos
night-9-idea = Los nidos crían hasta que los destruyes. Déjala un momento, rodea los muros y vuelve.
night-9-feat = Que los nidos críen { $count } veces como mucho
night-9-count = Camadas
night-10 = La nave nodriza
night-10-idea = Vienen todos a la vez, y detrás su nave. Derríbala y saldrá el sol.
night-10-feat = Que te tumben { $count } veces como mucho
night-10-count = Caídas

## HUD

hud-title = GUARDIANES DE LA NOCHE
hud-goal = Protege a la chica durante { $waves } oleadas
hud-goal-endless = Noche sin fin
hud-goal-record = Noche sin fin · récord: oleada { $wave }
hud-wave = Oleada: { $wave }/{ $waves }
hud-wave-endless = Oleada: { $wave }
hud-aliens = Aliens: { $count }
hud-life = Vida: { $life }
hud-boss = JEFE ALIEN
hint = { $walk } para moverte · { $fire } o DISPARAR para atacar
hint-default-keys = WASD / flechas
hint-touch = Joystick para moverte · DISPARAR para atacar
button-fire = DISPARAR

message-first-wave = ¡Oleada 1! Protege a la chica
message-wave = Oleada { $wave }: ¡llegan los aliens!
message-cleared = Oleada superada. Próxima: { $next }
tip-camera = Gira la cámara con { $left } y { $right }, o arrastrando el ratón
tip-camera-gamepad = Gira la cámara con el stick derecho
tip-camera-touch = Arrastra por la mitad derecha para mirar
tip-runner = ¡Corredor! Apártate de su carril
tip-armoured = ¡Acorazado! Rodéalo y dispárale por un lado
tip-spitter = ¡Escupidor! Acércate hasta tenerlo en tu aro
tip-tougher = Los aliens aguantan { $extra ->
        [1] un disparo más
       *[other] { $extra } disparos más
    }
tip-heart = La chica recupera vida
tip-bullets = ¡Fuego rápido!
tip-snowflake = ¡Aliens congelados!
hud-goal-daily = Noche de hoy
hud-bull = EL TORO
hud-eye = EL OJO
hud-mothership = LA NAVE NODRIZA
hud-feat-least = { $what }: { $done }/{ $count }
hud-feat-most = { $what }: { $done } (máx. { $count })
message-twist = Giro: { $name }
tip-saucer = ¡Platillo! Espera a que encienda el rayo y dispárale desde debajo
tip-sniper = ¡Tirador! Ponte tras un cubo antes de que dispare
tip-mole = ¡Topo! Pisa su montículo para sacarlo
tip-nest = ¡Nido! Cría aliens hasta que lo destruyas
alert-saucer = ¡Se la lleva! Ponte debajo y dispara
alert-leap = ¡Va a saltar! Sal del círculo
alert-charge = ¡Embiste! Sal de su carril
alert-glare = ¡Su mirada! Escóndete tras un cubo
alert-bombs = ¡Bombas! Corre y aléjalas de ella
alert-summon = ¡Pide refuerzos!
alert-open = ¡Ahora! ¡Dispara!
alert-king = Salta sobre ti: aléjate de ella
alert-bull = Blindado: haz que choque con un cubo
alert-eye = Blindado: se abre tras su mirada

## Endings

victory = ¡Victoria!
victory-text = Sobrevivieron a las cinco oleadas.
defeat = La chica fue alcanzada
given-up = Noche abandonada
wave-reached = Oleada alcanzada: { $wave }
aliens-defeated = Aliens derrotados: { $count }
time-taken = Tiempo: { $time }
star-win = Victoria
star-unhurt = Chica ilesa
star-par = Ilesa, en menos de { $seconds } s
new-record = ¡Nuevo récord!
endless-opened = ¡Se abre la Noche sin fin!
again = JUGAR DE NUEVO
to-title = MENÚ
dawn = ¡Amanece!
dawn-text = Cayó la nave y los aliens se han ido.
abducted = Se llevaron a la chica
score = Puntos: { $score }
endless-records = Récords: oleada { $wave } · { $score } puntos
star-life = Acaba con { $life } de vida o más
next-night = SIGUIENTE NOCHE
retry-wave = REPETIR OLEADA, POR UNA ESTRELLA
to-nights = NOCHES
to-endless = SIN FIN

## Cards. $worth is the upgrade's number at the level on offer.

cards-title = Elige una mejora
card-new = NUEVA
card-level = NIVEL { $level }
pause-page = Mejoras
upgrade-dash = Embestida
upgrade-dash-about = { $dash }: lánzate y arrolla a los aliens. Cada { $worth } s.
upgrade-ricochet = Rebote
upgrade-ricochet-about = Cada disparo salta a { $count ->
        [1] otro alien cercano.
       *[other] otros { $count } aliens cercanos.
    }
upgrade-barricade = Barricada
upgrade-barricade-about = { $build }: planta un señuelo que los entretiene. { $worth } por oleada.
upgrade-first_aid = Botiquín
upgrade-first_aid-about = Quédate junto a la chica para curarla: { $worth } de vida por oleada.
upgrade-spurs = Espuelas
upgrade-spurs-about = Mientras corres, disparas un { $worth } % más rápido.
upgrade-long_barrel = Cañón largo
upgrade-long_barrel-about = El revólver llega { $count ->
        [1] un paso más lejos.
       *[other] { $count } pasos más lejos.
    }
upgrade-dynamite = Dinamita
upgrade-dynamite-about = Uno de cada { $worth } aliens estalla al caer y daña a sus vecinos.
upgrade-lasso = Lazo
upgrade-lasso-about = Los aliens que tienes cerca andan un { $worth } % más despacio.
upgrade-magnet = Imán
upgrade-magnet-about = Los premios vuelan hacia ti desde { $worth } pasos.
upgrade-slingshot = Tirachinas
upgrade-slingshot-about = La chica se defiende: { $worth } pedradas cada 10 s.
upgrade-point_blank = A bocajarro
upgrade-point_blank-about = A menos de { $worth } pasos haces el doble de daño y atraviesas escudos.
upgrade-boots = Botas veloces
upgrade-boots-about = Corres un { $worth } % más rápido.
its-button = Su botón
cards-slots = Huecos: { $used }/{ $slots } · Una pareja evoluciona a nivel { $level }
cards-twist = Viene un giro: { $name }
card-partner = { $rank } · pareja: { $name }
card-partner-owned = { $rank } · TIENES su pareja: { $name }
card-evolution = EVOLUCIÓN
card-prize = UN SOLO USO
evolution-comet = Cometa
evolution-comet-about = Cada embestida acaba en explosión. Libera un hueco.
evolution-silver_bullet = Bala de plata
evolution-silver_bullet-about = Los rebotes llegan lejos y cruzan escudos y cubos. Libera un hueco.
evolution-whirlwind = Torbellino
evolution-whirlwind-about = Mientras corres, cada disparo da a otro alien más. Libera un hueco.
evolution-sentry = Centinela
evolution-sentry-about = Tus barricadas tiran piedras. Libera un hueco.
evolution-angel = Ángel guardián
evolution-angel-about = La curas desde lejos y con cada premio. Libera un hueco.
evolution-rodeo = Rodeo
evolution-rodeo-about = El lazo restalla: daña y aturde a los de dentro. Libera un hueco.
prize-heart = Gran corazón
prize-heart-about = La chica recupera { $life } de vida.
prize-bullets = Canana
prize-bullets-about = Fuego rápido durante { $frenzy } s.
prize-snowflake = Helada
prize-snowflake-about = La próxima oleada empieza congelada { $freeze } s.

## Two players

to-lobby = 2 JUGADORES
to-lobby-pair = JUGADORES: 2
lobby-title = Dos jugadores
lobby-about = Todos los modos se pueden jugar en pareja, contra oleadas mayores. Si derriban a uno, el otro lo levanta.
lobby-join = Pulsa { $buttons } para unirte
lobby-join-pad = o un botón de otro mando
lobby-leave = { $button } para salir
lobby-back = VOLVER
lobby-ready = LISTOS
lobby-alone = JUGAR SOLO
player = JUGADOR { $number }
hint-seat = { $walk } · { $fire } dispara
hint-seat-touch = Joystick · DISPARAR
hint-seat-empty = Conecta un mando
hint-arrows = Flechas
seat-fallen = ¡Derribado! Espera ayuda
seat-rescue = ¡Corre a levantarlo!
hand-pick = { $player } · elige con { $button }
hand-ready = ¡Listo!
hand-waiting = Tu compañero aún está eligiendo
victory-text-pair = Los tres sobrevivieron a las cinco oleadas.
rescues = Rescates: { $count }

## Questions

give-up-title = ¿Rendirse esta noche?
give-up = La noche termina aquí. Los récords que has logrado se conservan.
give-up-accept = Rendirse
