## The room and the launcher's menus

title = Sangre y Ceniza
tagline = Excava, aguanta la horda y sal vivo por la campana.
trophy-1 = Salir por la campana
trophy-2 = Ganar una expedición
trophy-3 = Ganar en peligro 3 o más
standing-new = Nadie ha bajado todavía
standing = Mejor etapa: { $stage } · Victorias: { $wins } · Monedas: { $coins }
action-up = Arriba
action-down = Abajo
action-left = Izquierda
action-right = Derecha
action-ability = Habilidad
action-astral = Visión astral
action-flare = Bengala
action-map = Mapa
option-damage-numbers = Números de daño

## Title

title-descend = Expedición
title-story = La historia
title-leave = Salir
title-tally = Ceniza: { $ash } · Monedas: { $coins } · Victorias: { $wins }
story-title = La Noche Eterna
story =
    Cayó la Noche Eterna sobre el reino de Valdemora. El Conde Sangrevil despertó a los muertos y se escondió en su castillo, bajo capas de ruinas, catacumbas y minas.

    Hasta cuatro sobrevivientes bajan, nivel por nivel, a recuperar las Reliquias de Sangre que mantienen viva la noche.

    Solo hay una salida: la Campana de Extracción. No espera a nadie.
go-on = Continuar
back = Volver

## Before going down

plan-title = ¿Quién baja?
plan-go = Bajar
body-man = Él
body-woman = Ella
mutators = Mutadores ({ $count })
biome-locked = Gana antes en: { $biomes }
danger = Peligro
danger-locked = Gana aquí en peligro { $danger } para abrirlo.

## In a stage

stage = Etapa { $stage }
stage-of = Etapa { $stage }/{ $stages }
level-short = Nv. { $level }
goal-failed = Perdido
impatience = Impaciencia { $points }
bell-countdown = ¡A la campana! { $seconds } s
bell-leaving = Quédate en el círculo…
banner-wave = ¡Viene una oleada!
banner-guardian = El Guardián despierta
banner-custodian = Un custodio sale de su sepulcro
banner-boss = El señor de este lugar se levanta
banner-phase = ¡Su furia crece!
banner-bell = Baja la Campana de Extracción
banner-objective = Objetivo cumplido
banner-secondary = Encargo cumplido
banner-cart = La carreta se ha roto
banner-impatience = La horda se impacienta
hint-walk = Camina con { $keys }.
hint-drag = Arrastra para caminar.
hint-dig = Tus armas atacan solas. Empuja una pared para excavarla.
help-astral = Paga con vida y ve a través de la roca: vetas, botín y el objetivo.
help-flare = Lánzala hacia delante para alumbrar un rato.
doing-praying = Rezando…
doing-opening = Abriendo…
doing-freeing = Liberando…
doing-unsealing = Rompiendo el sello…
doing-charging = Tañendo…
doing-escorting = Escoltando…
doing-blocked = ¡Despeja los rieles!
doing-waiting = Quédate a su lado y defiéndela
legend-iron = Hierro
legend-gold = Oro
legend-blood = Sangre
legend-egg = Huevo
legend-objective = Objetivo
legend-site = Sagrado
legend-loot = Botín
legend-bell = Campana

## Cards

cards-level = Nivel { $level }
cards-overcharge = Sobrecarga: { $weapon }
cards-chest = Un cofre
cards-equipment = Equipo
cards-relic = Una reliquia
cards-blessing = Una bendición
cards-pass = Dejarlo
reroll = Volver a tirar ({ $left })
discard = Descartar ({ $left })

## The Forge

forge-title = La Forja
counter-armourer = El armero
counter-objects = Objetos
counter-character = Personaje
forge-hint = El oro compra armas y objetos, el hierro negro mejora las armas y la sangre las sobrecarga.
forge-rest = +{ $share } % al descansar
forge-ready = Bajar
forge-waiting = Esperando…
forge-sold = Tuyo
forge-renew = Renovar
forge-renew-help = Cambia las ofertas de los tres mostradores, menos las que tienen candado. Cada vez cuesta más.
forge-lock = Candado
forge-lock-help = Una oferta con candado no cambia al renovar.
forge-anvil = Yunque
forge-anvil-help = Sube el arma un nivel
forge-altar = Altar
forge-altar-help = Adelanta la próxima sobrecarga del arma
forge-heal = Curarse
forge-heal-help = Devuelve la mitad de la vida máxima. Cada vez cuesta más.
forge-reroll = Dados ({ $left })
forge-reroll-help = Sirven para volver a tirar las cartas de un nivel.
forge-discard = Tijeras ({ $left })
forge-discard-help = Descartan una carta, que no vuelve a salir en la expedición.
forge-sell = Vender
forge-nothing = Aún no tienes objetos.
forge-sell-for = { $object }: se vende por { $gold } de oro
forge-sell-sure = Pulsa otra vez para vender { $object } por { $gold } de oro

## Results

ending-won = La noche retrocede
ending-fell = Has caído
ending-missed = La campana se fue sin ti
ending-abandoned = Expedición abandonada
results-overview = Etapa { $stage } · Peligro { $danger } · Nivel { $level } · { $time }
results-weapons = Daño por arma
results-reward = Recompensa
results-danger = Se abre el peligro { $danger }
results-trophy = Trofeo: { $name }
results-again = Otra vez
results-title = Al campamento
reward-ash = Ceniza
reward-mastery = Maestría
reward-coins = Monedas
tally-kills = Enemigos
tally-elites = Élites
tally-dealt = Daño hecho
tally-taken = Daño recibido
tally-walls = Paredes
tally-minerals = Minerales
tally-gold = Oro hallado
tally-spent = Oro gastado

## Pause

pause-page = La expedición
pause-stats = Atributos
pause-weapons = Armas
pause-objects = Objetos
pause-recipes = Recetas
pause-nothing = Aún no llevas objetos ni reliquias.
abandon = Abandonar la expedición
abandon-sure = ¿Seguro? Pulsa otra vez
