# Names and descriptions of the content. Their numbers come from data/*.ron.

## Classes

class-monarca = Monarca
class-monarca-ella = Monarca
class-monarca-about = Sin corona, pero no sin Guardia Real.
class-campesino = Campesino
class-campesino-ella = Campesina
class-campesino-about = Cava como nadie y siembra entre los muertos.
class-prisionero = Prisionero
class-prisionero-ella = Prisionera
class-prisionero-about = Furia: cuanta menos vida, más daño.
ability-grito_de_guerra = Grito de guerra
ability-guadanazo = Guadañazo
ability-tiron_de_cadena = Tirón de cadena
spec-rey_guerrero = Rey guerrero
spec-tirano = Tirano
spec-mecenas = Mecenas
spec-segador = Segador
spec-minero = Minero
spec-piromano = Pirómano
spec-gladiador = Gladiador
spec-fugitivo = Fugitivo
spec-martir = Mártir
spec-brings = Empieza también con: { $weapon }
spec-opens = Abre todas las armas de: { $tag }
ally-caballero_real = un caballero
ally-ballestero_real = un ballestero

## Weapons

weapon-espada_larga = Espada larga
weapon-lanza = Lanza
weapon-cetro = Cetro
weapon-bolsa_de_oro = Bolsa de oro
weapon-horca = Horca
weapon-guadana = Guadaña
weapon-antorcha = Antorcha
weapon-hoz = Hoz
weapon-grillete = Grillete con cadena
weapon-mangual = Mangual
weapon-daga = Daga
weapon-pedrada = Pedrada
weapon-arco = Arco
weapon-carga_minera = Carga minera
weapon-perdigonera = Perdigonera
weapon-abrojos = Abrojos
weapon-aceite_hirviendo = Aceite hirviendo
weapon-cirio = Cirio
weapon-espada_larga-about = Un tajo ancho al más cercano.
weapon-lanza-about = Ensarta todo lo que tienes delante.
weapon-cetro-about = Un rayo sagrado que salta de uno a otro.
weapon-bolsa_de_oro-about = Monedas en abanico que rebotan.
weapon-horca-about = Estocadas rápidas que atraviesan la fila.
weapon-guadana-about = Siega media vuelta, lenta y honda.
weapon-antorcha-about = Un cono de llamas que deja ardiendo.
weapon-hoz-about = Va y vuelve, cortando las dos veces.
weapon-grillete-about = Un latigazo de hierro que aparta.
weapon-mangual-about = Bolas de hierro que giran a tu alrededor.
weapon-daga-about = Vuelan sin parar hacia donde miras.
weapon-pedrada-about = Cae sobre el montón y lo aturde.
weapon-arco-about = Flechas de lejos que atraviesan.
weapon-carga_minera-about = Revienta la veta más cercana o, si no hay, el montón.
weapon-perdigonera-about = Perdigones en abanico, de cerca.
weapon-abrojos-about = Pinchan, desangran y frenan a quien los pisa.
weapon-aceite_hirviendo-about = Una jarra que deja fuego en el piso.
weapon-cirio-about = Su luz hiere a todo el que se acerca.
weapon-level = Nivel
weapon-figures = { $damage } de daño cada { $period }
recipe = { $weapon } nv. { $level } + { $object } + un cofre = { $evolution }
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
aim-nearest = Apunta al más cercano
aim-facing = Ataca hacia donde miras
aim-crowd = Apunta al montón
aim-vein = Apunta a las vetas
aim-strongest = Apunta al más fuerte
change-element = Daño de { $element }
curse-backwards = También ataca hacia atrás
curse-others = Las demás armas: daño { $change }

## Overcharges

overcharge-molinete = Molinete
overcharge-hoja_consagrada = Hoja consagrada
overcharge-hoja_mellada = Hoja mellada
overcharge-golpe_de_pomo = Golpe de pomo
overcharge-mandoble_doble = Mandoble doble
overcharge-espada_de_la_estirpe = Espada de la estirpe
overcharge-falange = Falange
overcharge-lanza_de_justa = Lanza de justa
overcharge-punta_helada = Punta helada
overcharge-asta_larga = Asta larga
overcharge-regaton = Regatón
overcharge-ariete = Ariete
overcharge-edicto_real = Edicto real
overcharge-arrodillaos = ¡De rodillas!
overcharge-gema_negra = Gema negra
overcharge-anatema = Anatema
overcharge-vara_de_mando = Vara de mando
overcharge-juicio_real = Juicio real
overcharge-cara_o_cruz = Cara o cruz
overcharge-calderilla = Calderilla
overcharge-oro_fundido = Oro fundido
overcharge-usura = Usura
overcharge-lingote = Lingote
overcharge-a_manos_llenas = A manos llenas
overcharge-tres_dientes = Tres dientes
overcharge-puas_oxidadas = Púas oxidadas
overcharge-aventar = Aventar
overcharge-paja_ardiendo = Paja ardiendo
overcharge-horca_de_dos_cabos = Horca de dos cabos
overcharge-la_del_abuelo = La del abuelo
overcharge-siega = Siega
overcharge-filo_de_medianoche = Filo de medianoche
overcharge-mango_largo = Mango largo
overcharge-gavilla = Gavilla
overcharge-gran_siega = Gran siega
overcharge-la_parca = La Parca
overcharge-brea = Brea
overcharge-llamarada = Llamarada
overcharge-fuego_fatuo = Fuego fatuo
overcharge-chispas = Chispas
overcharge-dos_teas = Dos teas
overcharge-candil = Candil
overcharge-par_de_hoces = Par de hoces
overcharge-hoz_dentada = Hoz dentada
overcharge-vuelo_largo = Vuelo largo
overcharge-al_vuelo = Al vuelo
overcharge-media_luna = Media luna
overcharge-ida_y_vuelta = Ida y vuelta
overcharge-cadena_larga = Cadena larga
overcharge-hierro_al_rojo = Hierro al rojo
overcharge-bola_de_presidio = Bola de presidio
overcharge-eslabon_roto = Eslabón roto
overcharge-ambas_munecas = Ambas muñecas
overcharge-cadena_perpetua = Cadena perpetua
overcharge-tercera_bola = Tercera bola
overcharge-bolas_de_puas = Bolas de púas
overcharge-giro_sin_fin = Giro sin fin
overcharge-demoledor = Demoledor
overcharge-bola_de_campanario = Badajo
overcharge-mangual_de_mano = Mangual de mano
overcharge-daga_untada = Daga untada
overcharge-por_la_espalda = Por la espalda
overcharge-abanico_de_acero = Abanico de acero
overcharge-rebote_sucio = Rebote sucio
overcharge-daga_de_bota = Daga de bota
overcharge-guardaespaldas = Guardaespaldas
overcharge-esquirlas = Esquirlas
overcharge-lapidacion = Lapidación
overcharge-honda_de_pastor = Honda de pastor
overcharge-granizo = Granizo
overcharge-penasco = Peñasco
overcharge-guijarro = Guijarro
overcharge-andanada = Andanada
overcharge-flecha_incendiaria = Flecha incendiaria
overcharge-caza_mayor = Caza mayor
overcharge-punta_de_trueno = Punta de trueno
overcharge-virote_de_asedio = Virote de asedio
overcharge-arco_de_tejo = Arco de tejo
overcharge-doble_carga = Doble carga
overcharge-carga_pesada = Carga pesada
overcharge-mecha_de_minero = Mecha de minero
overcharge-metralla = Metralla
overcharge-barril_de_polvora = Barril de pólvora
overcharge-petardo = Petardo
overcharge-canon_recortado = Cañón recortado
overcharge-perdigon_de_plata = Perdigón de plata
overcharge-aliento_de_dragon = Aliento de dragón
overcharge-culatazo = Culatazo
overcharge-bala_de_canon = Bala de cañón
overcharge-dos_canones = Dos cañones
overcharge-saco_roto = Saco roto
overcharge-abrojo_de_estercolero = Abrojo de estercolero
overcharge-abrojo_con_mecha = Abrojo con mecha
overcharge-clavado_al_suelo = Clavado al suelo
overcharge-erizo_de_hierro = Erizo de hierro
overcharge-punado_al_paso = Puñado al paso
overcharge-otra_jarra = Otra jarra
overcharge-pez_pegajosa = Pez pegajosa
overcharge-salpicadura = Salpicadura
overcharge-santo_oleo = Santo óleo
overcharge-caldero = Caldero
overcharge-una_por_mano = Una por mano
overcharge-cera_hirviendo = Cera hirviendo
overcharge-luz_de_vigilia = Luz de vigilia
overcharge-vade_retro = Vade retro
overcharge-velorio = Velorio
overcharge-cirio_pascual = Cirio pascual
overcharge-cabo_de_vela = Cabo de vela

## Evolutions

evolution-espada_del_rey_caido = Espada del Rey Caído
evolution-lanza_del_alba = Lanza del Alba
evolution-cetro_de_valdemora = Cetro de Valdemora
evolution-tormenta_dorada = Tormenta Dorada
evolution-horca_de_la_revuelta = Horca de la Revuelta
evolution-guadana_de_la_luna = Guadaña de la Luna
evolution-hoguera_del_pueblo = Hoguera del Pueblo
evolution-luna_de_siega = Luna de Siega
evolution-cadena_del_condenado = Cadena del Condenado
evolution-lucero_del_alba = Lucero del Alba
evolution-mil_punaladas = Mil Puñaladas
evolution-derrumbe = Derrumbe
evolution-lluvia_negra = Lluvia Negra
evolution-voladura = Voladura
evolution-trabuco_del_juicio = Trabuco del Juicio
evolution-zarzal_de_hierro = Zarzal de Hierro
evolution-fuego_griego = Fuego Griego
evolution-llama_perpetua = Llama Perpetua

## Stat cards

upgrade-carne_dura = Carne dura
upgrade-piel_curtida = Piel curtida
upgrade-sangre_terca = Sangre terca
upgrade-sed_de_sangre = Sed de sangre
upgrade-filo_cruel = Filo cruel
upgrade-matagigantes = Matagigantes
upgrade-manos_rapidas = Manos rápidas
upgrade-ojo_certero = Ojo certero
upgrade-golpe_de_gracia = Golpe de gracia
upgrade-segundo_aire = Segundo aire
upgrade-brazo_largo = Brazo largo
upgrade-mano_llena = Mano llena
upgrade-pies_ligeros = Pies ligeros
upgrade-llamada_de_almas = Llamada de almas
upgrade-memoria_de_muertos = Memoria de muertos
upgrade-buena_estrella = Buena estrella
upgrade-codicia = Codicia
upgrade-olfato_de_minero = Olfato de minero
upgrade-pico_afilado = Pico afilado
upgrade-mano_de_boticario = Mano de boticario
upgrade-sana = Saña
upgrade-voz_de_mando = Voz de mando
upgrade-cuerpo_a_cuerpo = Cara a cara
upgrade-punteria = Puntería
upgrade-buen_brazo = Buen brazo
upgrade-lena_seca = Leña seca
upgrade-fe_ciega = Fe ciega
upgrade-noche_cerrada = Noche cerrada
upgrade-asentador = Piedra de afilar
upgrade-espalda_ancha = Espalda ancha
upgrade-salitre = Salitre
upgrade-buen_oficio = Buen oficio
upgrade-pacto = Pacto
upgrade-ambidiestro = Ambidiestro
upgrade-funda_de_cuero = Funda de cuero
upgrade-mimos_de_armero = Mimos de armero
upgrade-polvora_doble = Pólvora doble

## Objects, equipment, relics, blessings and gifts

perk-caliz_negro = Cáliz negro
perk-cuerno_de_guerra = Cuerno de guerra
perk-carbon_vivo = Carbón vivo
perk-reloj_roto = Reloj roto
perk-peto_oxidado = Peto oxidado
perk-ojo_de_vidrio = Ojo de vidrio
perk-moneda_del_muerto = Moneda del muerto
perk-colmillo_seco = Colmillo seco
perk-carcaj_roto = Carcaj roto
perk-campana_rajada = Campana rajada
perk-sudario = Sudario
perk-botas_de_ahorcado = Botas de ahorcado
perk-pico_ancho = Pico ancho
perk-cartuchos_de_minero = Cartuchos de minero
perk-estuche_del_boticario = Estuche del boticario
perk-sal_amarga = Sal amarga
perk-yelmo_abollado = Yelmo abollado
perk-capucha_de_monje = Capucha de monje
perk-cota_de_malla = Cota de malla
perk-jubon_acolchado = Jubón acolchado
perk-guanteletes = Guanteletes
perk-guantes_de_ladron = Guantes de ladrón
perk-botas_de_camino = Botas de camino
perk-zuecos_de_minero = Zuecos de minero
perk-escapulario = Escapulario
perk-diente_de_lobo = Diente de lobo
perk-anillo_de_rubi = Anillo de rubí
perk-anillo_de_iman = Anillo de imán
perk-corazon_de_polvora = Corazón de pólvora
perk-mano_del_santo = Mano del santo
perk-clavo_de_tormenta = Clavo de tormenta
perk-hoja_del_verdugo = Hoja del verdugo
perk-lagrima_helada = Lágrima helada
perk-estandarte_roto = Estandarte roto
perk-costilla_del_golem = Costilla del Gólem
perk-copa_del_conde = Copa del Conde
perk-brasa_de_santa_ceniza = Brasa de Santa Ceniza
perk-paso_de_santa_ceniza = Paso de Santa Ceniza
perk-ira_de_santa_ceniza = Ira de Santa Ceniza
perk-espinas_de_san_osario = Espinas de San Osario
perk-coraza_de_san_osario = Coraza de San Osario
perk-pisada_de_san_osario = Pisada de San Osario
perk-beso_de_la_desangrada = Beso de la Desangrada
perk-llanto_de_la_desangrada = Llanto de la Desangrada
perk-fiebre_de_la_desangrada = Fiebre de la Desangrada
perk-leva_forzosa = Leva forzosa
perk-diezmo = Diezmo
perk-derecho_divino = Derecho divino
perk-buena_cosecha = Buena cosecha
perk-manos_callosas = Manos callosas
perk-quema_de_rastrojos = Quema de rastrojos
perk-rencor = Rencor
perk-eslabones_sueltos = Eslabones sueltos
perk-ultimo_aliento = Último aliento
perk-replaces = Reemplaza: { $worn }
perk-evolves = Evoluciona: { $weapon }

## Kinds of card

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
rarity-comun = Común
rarity-poco_comun = Poco común
rarity-rara = Rara
rarity-epica = Épica
rarity-legendaria = Legendaria

## Stats and tags

stat-vida = Vida
stat-armadura = Armadura
stat-regeneracion = Vida por segundo
stat-robo_de_vida = Robo de vida
stat-dano = Daño
stat-dano_a_elites = Daño a élites
stat-velocidad_de_ataque = Velocidad de ataque
stat-critico = Crítico
stat-dano_critico = Daño crítico
stat-recarga = Recarga
stat-area = Área
stat-proyectiles = Proyectiles
stat-velocidad = Velocidad
stat-recoger = Recoger
stat-experiencia = Experiencia
stat-suerte = Suerte
stat-oro = Oro
stat-vetas = Vetas
stat-excavar = Excavar
stat-excavar_lados = Excavar a los lados
stat-potencia = Potencia
stat-dano_de_estados = Daño de estados
stat-furia = Furia
stat-dano_de_aliados = Daño de aliados
stat-curacion = Curación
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
        [1] Al terminar su vuelo
       *[other] Cada { $count } tiros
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
effect-rest = cada { $seconds } s
do-heal = cura { $life } de vida
do-shield =
    { $count ->
        [1] un escudo para el próximo golpe
       *[other] un escudo para { $count } golpes
    }
do-buff = { $changes } por { $seconds } s
do-buff-near = { $changes } por { $seconds } s, para todos a { $radius } m
do-blast = estallido de { $element } de { $radius } m, { $power } de daño
do-dig = rompe la roca
do-reap = un tajo en círculo de { $radius } m, { $power } de daño
do-pull = jala a todos a { $radius } m y los aturde { $seconds } s, { $power } de daño
do-pool = charco de { $element } por { $seconds } s, { $power } de daño
do-shards = { $count } esquirlas, { $power } de daño
do-chain = un rayo salta a { $count } enemigos, { $power } de daño
do-execute = remata a la horda con menos del { $share } de vida
do-summon = recluta { $ally } (hasta { $most })
do-wheat = brota una espiga que cura { $life }
do-drop = suelta { $amount } de { $loot }

## The world

biome-cementerio = El Cementerio Hundido
biome-cementerio-about = Lápidas, mausoleos, niebla y lodo. Las tumbas se abren solas.
enemy-zombi = Zombi aldeano
enemy-zombi_gordo = Zombi gordo
enemy-esqueleto = Esqueleto
enemy-cuervo = Cuervo
enemy-perro_huesos = Perro de huesos
enemy-murcielago = Murciélago
enemy-esqueleto_arquero = Esqueleto arquero
enemy-caballero_muerte = Caballero de la muerte
enemy-altar_sangre = Altar de sangre
enemy-guardian_cementerio = El Guardián de las Tumbas
enemy-custodio = Custodio del sepulcro
enemy-golem_osarios = El Gólem de Osarios
affix-rapido = Rápido
affix-escudo = Con escudo
affix-explosivo = Explosivo
affix-regenerante = Regenerante
affix-vampirico = Vampírico
omen-tumbas = Las tumbas se abren
omen-niebla = Baja la niebla del pantano
omen-enjambre = ¡Un enjambre!
omen-cerco = ¡Te están cercando!
omen-lluvia_de_huesos = ¡Llueven huesos!
omen-eclipse = Eclipse
objective-mineria = Excava el hierro negro
objective-mineria-hint = Camina contra las vetas azules de las paredes.
objective-altares = Destruye los altares
objective-altares-hint = Cada altar que cae llama una oleada.
objective-prisioneros = Libera a los prisioneros
objective-prisioneros-hint = Quédate a su lado hasta romper las cadenas.
objective-escolta = Escolta la carreta
objective-escolta-hint = Quédate cerca y pica lo que tape los rieles.
objective-defensa = Defiende la campana
objective-defensa-hint = Encuéntrala: se carga mientras estés en su círculo.
objective-caceria = Caza al élite marcado
objective-caceria-hint = Herido, huye bajo tierra a otra guarida.
objective-custodios = Mata a los custodios
objective-custodios-hint = Los sepulcros se abren solos, o antes si te quedas al lado.
secondary-huevos = Huevos de dragón de piedra
secondary-frascos = Frascos de alquimia
secondary-cofres = Cofres de reliquias
secondary-rosas = Rosas del velo
loot-alma_azul = Alma azul
loot-alma_verde = Alma verde
loot-alma_roja = Alma roja
loot-oro = Oro
loot-hierro = Hierro negro
loot-sangre = Sangre cristalizada
loot-comida = Muslo de pollo
loot-espiga = Espiga
loot-cofre = Cofre
loot-equipo = Equipo
loot-llave = Llave
loot-huevo = Huevo de dragón
loot-frasco = Frasco de alquimia
loot-rosa = Rosa del velo
site-prisionero = Prisionero
site-sepulcro = Sepulcro
site-santuario = Santuario
site-cofre_maldito = Cofre maldito
site-cofre_de_reliquias = Cofre de reliquias
site-carreta = Carreta de reliquias
site-campana = Campana
peril-life = Vida enemiga ×{ $factor }
peril-numbers = Horda ×{ $factor }
peril-damage = Daño enemigo ×{ $factor }
peril-healing = Curación ×{ $factor }
peril-reward = Ceniza ×{ $factor }

## Refusals

refusal-not-now = Ahora no
refusal-locked = Aún no lo has ganado
refusal-gold = Te falta oro
refusal-iron = Te falta hierro negro
refusal-blood = Te falta sangre cristalizada
refusal-life = No te queda vida para la visión astral
refusal-rerolls = No te quedan tiradas
refusal-discards = No te quedan descartes
refusal-flares = No te quedan bengalas
refusal-key = Necesitas una llave
refusal-slot = No te cabe otra arma
refusal-maximum = Ya está al máximo
refusal-altar = El altar ya sirvió a esta arma
refusal-unhurt = No tienes heridas
