# The words that cards are put together from. Their numbers come from data/*.ron.

## Kinds of card

spec-brings = Empieza también con: { $weapon }
spec-opens = Te salen todas las armas con la etiqueta «{ $tag }»
recipe = { $weapon } nv. { $level } + { $object } + un cofre = { $evolution }
recipe-union = { $first } + { $second }, ambas nv. { $level } + un cofre = { $union }
perk-replaces = Reemplaza: { $worn }
perk-evolves = Hace evolucionar: { $weapon }
kind-objeto = Objeto
kind-equipo = Equipo
kind-reliquia = Reliquia
kind-bendicion = Bendición
kind-don = Don
kind-casco = Casco
kind-armadura = Armadura
kind-guantes = Guantes
kind-botas = Botas
kind-amuleto = Amuleto
kind-anillo = Anillo
kind-spec = Especialización
kind-new-weapon = Arma nueva
kind-tempered = Templada
kind-evolution = Evolución
kind-loot = Botín
kind-ability = Recarga: { $seconds } s
kind-training = Temple · { $rarity }
kind-cursed = Maldita · { $tag }
kind-union = Unión
kind-familiar = Familiar
rarity-comun = Común
rarity-poco_comun = Poco común
rarity-rara = Rara
rarity-epica = Épica
rarity-legendaria = Legendaria
union-frees = Absorbe { $weapon } y libera su casilla
familiar-cuervo = Picotea: { $power } de daño de sombra
familiar-linterna_de_animas = Trae almas y quema: { $power } de daño
familiar-sapo = Escupe charcos de veneno: { $power } de daño
familiar-salamandra = Brasas que prenden el piso: { $power } de daño
familiar-lechuza = Frascos helados que frenan: { $power } de daño
familiar-perro_de_huesos = Excava y muerde: { $power } de daño
familiar-campanita = Cuenta como arma de: { $tags }

## Weapons

weapon-level = Nivel
weapon-figures = { $damage } de daño cada { $period }
number-dano = Daño
number-periodo = Espera
number-alcance = Alcance
number-tamano = Tamaño
number-arco = Arco
number-cantidad = Cantidad
number-atraviesa = Atraviesa
number-rebotes = Rebotes
number-velocidad = Velocidad
number-duracion = Duración
number-empuje = Empuje
number-critico = Crítico
number-dano_a_elites = Contra élites
number-excava = Rompe roca
number-rebotes_en_paredes = Rebotes en paredes
number-persigue = Persigue
aim-nearest = Apunta al más cercano
aim-facing = Ataca hacia donde miras
aim-crowd = Apunta al montón
aim-vein = Apunta a las vetas
aim-strongest = Apunta al más fuerte
aim-random = Apunta al azar
aim-behind = Ataca hacia atrás
aim-turning = Gira sin parar
aim-feet = Cae a tus pies
aim-standing = Solo cuando te quedas quieto
change-element = Daño de { $element }
curse-backwards = También ataca hacia atrás
curse-others = Las demás armas: daño { $change }
becomes-fan = Ahora barre en arco
becomes-thrust = Ahora da estocadas
becomes-aura = Ahora golpea todo alrededor
becomes-chain = Ahora salta de uno a otro
becomes-shot = Ahora dispara otra munición
becomes-boomerang = Ahora va y vuelve
becomes-lob = Ahora se lanza en arco
becomes-orbit = Ahora gira a tu alrededor
becomes-trap = Ahora espera en el piso
becomes-fall = Ahora cae desde arriba
becomes-cloud = Ahora deja una nube
becomes-dive = Ahora caza por su cuenta
growth-next = En el nivel { $level }: { $gain }
legendary-each = Cada una de esas armas gana un efecto. { $effect }
haul-levels = Nivel +{ $levels }

## Stats and tags

stat-vida = Vida
stat-armadura = Armadura
stat-regeneracion = Vida por segundo
stat-robo_de_vida = Robo de vida
stat-dano = Daño
stat-dano_a_elites = Daño a élites
stat-velocidad_de_ataque = Velocidad de ataque
stat-critico = Probabilidad de crítico
stat-dano_critico = Daño crítico
stat-recarga = Recarga de la habilidad
stat-area = Área
stat-proyectiles = Proyectiles
stat-velocidad = Velocidad
stat-recoger = Alcance al recoger
stat-experiencia = Experiencia
stat-suerte = Suerte
stat-oro = Oro
stat-vetas = Vetas
stat-excavar = Rapidez al excavar
stat-excavar_lados = Excavación lateral
stat-potencia = Potencia
stat-dano_de_estados = Daño de estados
stat-furia = Furia
stat-dano_de_aliados = Daño de aliados
stat-curacion = Curación
stat-esquiva = Esquiva
stat-rebotes = Rebotes de proyectiles
stat-atraviesa = Perforación
stat-duracion = Duración
stat-eco = Ataque repetido
stat-rata_dorada = Rata dorada
tag-cuerpo_a_cuerpo = Cuerpo a cuerpo
tag-distancia = Distancia
tag-lanzada = Lanzada
tag-fuego = Fuego
tag-sagrado = Sagrado
tag-sombra = Sombra
tag-filo = Filo
tag-pesada = Pesada
tag-polvora = Pólvora
tag-construccion = Construcción
tag-invocacion = Invocación
tag-a_dos_manos = A dos manos
tag-de_cinto = De cinto
tag-la_consentida = La consentida
tag-bala_gorda = Bala gorda
tag-veneno = Veneno
tag-escarcha = Escarcha
tag-sangre = Sangre
tag-pocion = Poción
tag-trampa = Trampa
tag-cancion = Canción
tagged-damage = Daño de «{ $tag }»
element-acero = acero
element-fuego = fuego
element-sagrado = luz
element-sombra = sombra
element-veneno = veneno
element-escarcha = escarcha
element-sangre = sangre
inflicts-quema = quema
inflicts-veneno = envenena
inflicts-sangrado = desangra
inflicts-frio = frena
inflicts-aturdimiento = aturde
inflicts-miedo = asusta
inflicts-encanto = encanta
inflicts-marca = marca
inflicts-maldicion = maldice

## Effects: when, and what

when-attack =
    { $count ->
        [1] Al atacar
       *[other] Cada { $count } ataques
    }
when-hit =
    { $count ->
        [1] Al golpear
       *[other] Cada { $count } golpes
    }
when-critical =
    { $count ->
        [1] Con un crítico
       *[other] Cada { $count } críticos
    }
when-kill =
    { $count ->
        [1] Al matar
       *[other] Cada { $count } muertos
    }
when-landing =
    { $count ->
        [1] Al caer o gastarse
       *[other] Cada { $count } impactos
    }
when-elite-kill =
    { $count ->
        [1] Al matar un élite
       *[other] Cada { $count } élites
    }
when-hurt =
    { $count ->
        [1] Al recibir daño
       *[other] Cada { $count } heridas
    }
when-ability =
    { $count ->
        [1] Al usar la habilidad
       *[other] Cada { $count } habilidades
    }
when-wall =
    { $count ->
        [1] Al picar una pared
       *[other] Cada { $count } paredes picadas
    }
when-gold =
    { $count ->
        [1] Por cada moneda
       *[other] Cada { $count } de oro
    }
when-soul =
    { $count ->
        [1] Por cada alma
       *[other] Cada { $count } almas
    }
when-level =
    { $count ->
        [1] Al subir de nivel
       *[other] Cada { $count } niveles
    }
when-stage =
    { $count ->
        [1] Al empezar la etapa
       *[other] Cada { $count } etapas
    }
when-second =
    { $count ->
        [1] Cada segundo
       *[other] Cada { $count } s
    }
when-blocked =
    { $count ->
        [1] Al bloquear o esquivar
       *[other] Cada { $count } bloqueos
    }
when-mixture =
    { $count ->
        [1] Al mezclar
       *[other] Cada { $count } mezclas
    }
when-last-breath =
    { $count ->
        [1] En vez de caer
       *[other] Cada { $count } caídas
    }
effect-rest = cada { $seconds } s
do-heal = cura { $life } de vida
do-shield =
    { $count ->
        [1] un escudo para el próximo golpe
       *[other] un escudo para { $count } golpes
    }
do-buff = { $changes } durante { $seconds } s
do-buff-near = { $changes } durante { $seconds } s, para todos a menos de { $radius } m
do-blast = estallido de { $radius } m con { $power } de daño ({ $element })
do-dig = rompe la roca
do-reap = un tajo en círculo de { $radius } m, { $power } de daño
do-pull = atrae a todos a menos de { $radius } m y los aturde { $seconds } s, con { $power } de daño
do-pool = un charco de { $seconds } s con { $power } de daño ({ $element })
do-shards = { $count } esquirlas, { $power } de daño
do-chain = un rayo salta a { $count } enemigos, { $power } de daño
do-execute = remata a la horda con menos del { $share } de vida
do-summon = aparece { $ally } (hasta { $most }){ $deeds }
do-wheat = brota una espiga que cura { $life }
do-drop = suelta { $amount } de { $loot }
do-heal-share = cura el { $share } de la vida
do-mend = cura { $life } de vida a todos a menos de { $radius } m
do-sacrifice = pagas { $life } de vida
do-vanish = nada te daña durante { $seconds } s
do-gather = atrae las almas a menos de { $radius } m
do-recharge = recarga el { $share } de la habilidad
do-reload = todas las armas quedan listas
do-grow = { $changes } para toda la expedición
do-summon-one = aparece { $ally }{ $deeds }
do-summon-many = aparecen { $ally }{ $deeds }
do-food = suelta un muslo de pollo
do-pulse = onda de { $radius } m con { $power } de daño ({ $element })
do-cull = remata a la horda cercana ({ $radius } m) que tenga menos del { $share } de vida
do-afflict = lo { $verb }{ $time }
do-afflict-all = { $verb } a todos a menos de { $radius } m{ $time }
do-afflict-most = { $verb } a los { $count } más fuertes{ $time }
do-afflict-strongest = { $verb } al más fuerte{ $time }
do-for = durante { $seconds } s
do-or = o
do-beam = un haz de { $radius } m con { $power } de daño ({ $element })
do-smite = caen { $count } columnas con { $power } de daño ({ $element })
do-smite-one = cae una columna con { $power } de daño ({ $element })
do-seekers = { $count } proyectiles que persiguen, { $power } de daño
do-seeker = un proyectil que persigue, { $power } de daño
do-cluster = { $count } estallidos alrededor, { $power } de daño
do-toss = lanza una poción con { $power } de daño ({ $element })
do-snares = pone { $count } cepos que aturden { $seconds } s, { $power } de daño
do-snare = pone un cepo que aturde { $seconds } s, { $power } de daño
do-charge = embistes { $radius } m sin recibir daño, { $power } de daño
do-grapple = vuelas hasta una pared a { $radius } m sin recibir daño, { $power } de daño
if-suffers-quema = a uno en llamas
if-suffers-veneno = a un envenenado
if-suffers-sangrado = a uno que sangra
if-suffers-frio = a un helado
if-suffers-aturdimiento = a un aturdido
if-suffers-miedo = a un asustado
if-suffers-encanto = a un encantado
if-suffers-marca = a un marcado
if-suffers-maldicion = a un maldito
if-elite = a un élite
if-with = con { $element }
if-life-below = con menos del { $share } de vida
if-still = sin moverte
if-moving = en marcha
if-unshielded = sin escudo

## Milestones

feat-extracciones =
    { $count ->
        [1] Sal por la campana
       *[other] Sal { $count } veces por la campana
    }
feat-victorias = Gana { $count } expediciones
feat-muertos = Mata { $count } enemigos
feat-elites = Mata { $count } élites
feat-paredes = Excava { $count } rocas
feat-oro_gastado = Gasta { $count } de oro en la Forja
feat-proyectiles = Dispara { $count } proyectiles
feat-frascos = Recoge { $count } frascos
feat-altares = Destruye { $count } altares
feat-prisioneros = Libera { $count } prisioneros
feat-bendiciones = Recibe { $count } bendiciones
feat-tiradas = Vuelve a tirar { $count } veces
feat-evoluciones = Evoluciona { $count } armas
feat-uniones =
    { $count ->
        [1] Une dos armas
       *[other] Haz { $count } uniones
    }
feat-bloqueos = Bloquea o esquiva { $count } golpes
feat-habilidades = Usa la habilidad { $count } veces
feat-cofres = Abre { $count } cofres
feat-por_un_pelo = Mata a un jefe con menos de { $life } de vida
feat-nivel = Llega al nivel { $count }
feat-muertos_en_una = Mata { $count } enemigos en una expedición
feat-velocidad_de_ataque = Llega a +{ $count } % de velocidad de ataque
feat-golpe = Haz { $count } de daño de un solo golpe
