## The room and the launcher's menus

title = Sangre y Ceniza
tagline = Excava, aguanta la horda y sal vivo por la campana.
trophy-1 = Salir por la campana
trophy-2 = Ganar una expedición
trophy-3 = Ganar en peligro 3 o más
record-wins = Expediciones ganadas
record-stage = Etapa más lejana
record-danger = Mayor peligro vencido
record-endless = Etapa sin fin más honda
record-bosses = Jefes abatidos
record-achievements = Logros
touch-help = Arrastra en cualquier parte para andar y cavar, y toca algo para cogerlo o abrirlo de lejos. La medalla grande es tu habilidad; el ojo, el pulso astral, y la llama, una bengala.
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
option-own-effects = Tus propios efectos (%)

## Title

title-begin = Empezar
title-skip = Ya sé jugar
title-resume = Seguir: etapa { $stage }
title-descend = Expedición
title-night = El mapa de la Noche
title-group = Jugar en grupo
title-well = Pozo
title-well-help = Cambia ceniza y minerales por mejoras para siempre, y compra sigilos.
title-achievements = Logros
title-achievements-help = Lo que has logrado, las reliquias que faltan por abrir y tus cifras.
title-challenges = Desafíos
title-challenges-help = El contrato del día y el de la semana, las pruebas y las expediciones anómalas.
title-refuge = Refugio
title-refuge-help = Tres pasatiempos junto al fuego, entre una bajada y otra.
title-codex = Códice
title-codex-help = Los enemigos, las armas y las recetas que conoces, y qué significa cada palabra de las cartas.
title-tutorial = Tutorial
title-story = Historia
title-options = Opciones
title-leave = Salir
ash = Ceniza
ash-help = Cada etapa superada la paga. Se gasta en el Pozo de las Almas.
points = Puntos de maestría
points-help = Los pagan los contratos y las pruebas. Una expedición anómala cuesta uno.
coins = Monedas
coins-help = Una por cada campana, y más por ganar. Se ven en el cuarto.
achieved = ¡Logro conseguido!
story-title = La Noche Eterna
story =
    Cayó la Noche Eterna sobre el reino de Valdemora. El Conde Sangrevil despertó a los muertos y se escondió en su castillo, bajo capas de ruinas, catacumbas y minas.

    Hasta cuatro sobrevivientes bajan, nivel por nivel, a recuperar las Reliquias de Sangre que mantienen viva la noche.

    Solo hay una salida: la Campana de Extracción. No espera a nadie.
go-on = Continuar
back = Volver

## Before going down

plan-survivor = Quién baja
plan-descent = Expedición
plan-go = Bajar
plan-choose = Escoger
plan-summary = { $biome } · Peligro { $danger } · Paga { $reward } %
plan-mastery = Maestría { $level } · { $rank }
plan-mode = Modo
plan-biome = Bioma
plan-rich-in = Abundan: { $minerals }.
plan-mutators = Mutadores
plan-mutators-from = Se escogen desde el peligro { $danger }.
plan-sigils = Sigilos
plan-sigil-locked = Se compra en el Pozo de las Almas.
plan-pieces = Equipo del Pozo
plan-no-pieces = Al salir por la campana, ofrécele una pieza al Pozo.
plan-chosen = { $count ->
    [0] Ninguno
    [one] 1 escogido
   *[other] { $count } escogidos
    }
body-man = Él
body-woman = Ella
endless-record = { $stage ->
    [0] Sin récord
   *[other] Récord: etapa { $stage }
    }
danger = Peligro
danger-level = Peligro { $danger }
danger-1 = Crepúsculo
danger-2 = Anochecer
danger-3 = Medianoche
danger-4 = Luna roja
danger-5 = Noche Eterna

## The Pozo

well-title = Pozo de las Almas
well-upgrades = Mejoras
well-upgrades-help = Cada nivel cuesta ceniza y un mineral, y vale para todas tus expediciones. Los minerales se excavan, y se traen por la campana.
well-sigils = Sigilos
well-sigils-help = Herramientas que no ocupan el lugar de un arma. Se llevan dos: pulsa uno tuyo para llevarlo o dejarlo.
well-pieces = Equipo
well-pieces-help = El Pozo guarda lo que le ofreces. Pulsa una pieza para bajar con ella puesta.
well-no-pieces = El Pozo está vacío. Al salir por la campana puedes ofrecerle una pieza de equipo, y será tuya para siempre.
well-paid-in = Pide { $mineral }.
well-complete = Al máximo
well-carried = Lo llevas
well-owned = Guardado
well-found-in = Abunda en: { $biomes }.
piece-level = Equipo del Pozo: nivel { $level }
merchant = El mercader de la frontera
merchant-give = Das 2
merchant-get = Recibes 1
merchant-trade = Cambiar
offering = Ofrecer al Pozo
offering-help = Entrega una pieza de equipo para poder bajar siempre con ella.
offering-forge = Una pieza por expedición. Te la quitas ahora, y podrás bajar con ella siempre.
offering-won = Una pieza por expedición. Podrás bajar con ella siempre.
offering-had = El Pozo ya tiene una igual o mejor.

## Logros

achievements-all = Logros
achievements-relics = Reliquias
achievements-relics-help = Una reliquia no sale en los cofres hasta que cumples su hito.
achievements-figures = Cifras
achievements-summary = Logros
achievements-summary-help = Cada ocho logros, el equipo del Pozo sube un nivel de +8 %, hasta cinco.

## The Night map

night-goals = Metas
night-goals-help = Cada lugar tiene tres, y cada una paga ceniza una vez. Terminar los lugares de un sector abre su Puerta.
night-go = Partir
night-scenes = Escenas
night-prize = Premio: { $weapon }
night-prize-won = Ya es tuya: { $weapon }
scene-skip = Saltar

## Desafíos

challenges-contracts = Contratos
challenges-trials = Pruebas
challenges-anomalies = Anomalías
contract-accept = Aceptar
contract-days-left = Cambia en { $days } d { $hours } h
contract-hours-left = Cambia en { $hours } h { $minutes } min
contract-you = Tú
contract-won = Ganado
contract-untried = Sin intentar
contract-stage = Etapa { $stage }
contract-paid = Cobrado
trials-weapon = Armas
trials-weapon-help = Tres etapas con una sola arma. Ganar la hace más fuerte para siempre.
trials-class = Clases
trials-class-help = Cinco etapas con una clase, sin curarse nunca.
trials-biome = Biomas
trials-biome-help = Diez etapas en un bioma, con su jefe en la quinta y en la décima.
anomalies-terms = Cada una cuesta un punto de maestría y paga el doble de ceniza.
quest-won = Superada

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
help-secondary = El objetivo secundario. No hace falta para seguir, pero da oro y sangre.
help-map = Tócalo para agrandarlo, o para que vuelva a su esquina.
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
cards-countdown = Ni dañas ni te dañan. En { $seconds } s te quedas con la primera.
cards-pass = Dejarlo
cards-hint = Señala una carta, un arma o un atributo para saber qué hace.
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
forge-is-ready = Ya puedes bajar
forge-awaited = Falta: { $names }.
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
forge-work = Yunque y altar
forge-services = Servicios
forge-nothing = Aún no tienes objetos.
forge-sell-for = { $object }: se vende por { $gold } de oro

## Results

ending-won = La noche retrocede
ending-fell = Has caído
ending-missed = La campana se fue sin ti
ending-abandoned = Expedición abandonada
ending-tutorial = Ya sabes bajar
results-summary = Resumen
results-damage = Daño
results-minerals = Minerales traídos
results-news = Novedades: { $count }
results-near = Ya casi
results-killer = Te mató: { $name }
results-room = Volver a la sala
reward-points = Puntos
tally-projectiles = Proyectiles
share = { $share } %
results-overview = Etapa { $stage } · Peligro { $danger } · Nivel { $level } · { $time }
results-weapons = De dónde vino el daño
results-reward = Recompensa
results-again = Otra vez
results-title = Al campamento
reward-mastery = Maestría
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
stats-hint = Señala un atributo para saber qué hace.
suspend = Guardar y salir
abandon = Abandonar la expedición
give-up-title = ¿Abandonar la expedición?
give-up = Termina aquí y no se podrá retomar. Cobras lo que has conseguido hasta ahora.
give-up-host = Termina aquí para todo el grupo. Cada cual cobra lo que ha conseguido hasta ahora.
give-up-accept = Abandonar
buy = Comprar
price = Precio: { $price }
sells-for = Se vende por { $price }
