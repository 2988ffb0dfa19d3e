## In the room

title = Guardianes de la Noche
tagline = Un vaquero, un revólver y cinco oleadas de aliens. Que no la toquen.
trophy-1 = Supera las tres primeras oleadas sin que toquen a la chica
trophy-2 = Sobrevive a las cinco oleadas
trophy-3 = Consigue las tres estrellas y llega a la oleada 15 de la Noche sin fin
standing-new = Aún sin victorias
standing-won = { $stars } de 3 estrellas · { $time }
standing-endless = { $stars } de 3 estrellas · { $time } · oleada { $wave }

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
endless-locked = Se abre con tu primera victoria
endless-new = Nuevos aliens, mejoras y ningún amanecer
endless-best = Mejor oleada: { $wave }
leave = SALIR
seconds = { $seconds } s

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
tip-spitter = ¡Escupidor! Ataca desde lejos: ve a por él
tip-tougher = Los aliens aguantan { $extra ->
        [1] un disparo más
       *[other] { $extra } disparos más
    }
tip-heart = La chica recupera vida
tip-bullets = ¡Fuego rápido!
tip-snowflake = ¡Aliens congelados!

## Endings

victory = ¡Victoria!
victory-text = Sobrevivieron a las cinco oleadas.
defeat = La chica fue alcanzada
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

## Questions

give-up-title = ¿Rendirse esta noche?
give-up = La noche termina aquí. Los récords que has logrado se conservan.
give-up-accept = Rendirse
