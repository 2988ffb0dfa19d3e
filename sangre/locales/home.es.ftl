## The Pozo

well-corazon_terco = Corazón terco
well-piel_de_plata = Piel de plata
well-aliento = Aliento
well-brasa_interior = Brasa interior
well-pulso_febril = Pulso febril
well-ojo_de_halcon = Ojo de halcón
well-mano_de_avaro = Mano de avaro
well-ojo_de_minero = Ojo de minero
well-pico_de_dragon = Pico de dragón
well-mente_clara = Mente clara
well-tintura_madre = Tintura madre
well-llaga_abierta = Llaga abierta
well-paso_de_cometa = Paso de cometa
well-canto_de_almas = Canto de almas
well-memoria_de_estrellas = Memoria de estrellas
well-favor_de_celia = Favor de Celia
well-dados = Dados
well-tijeras = Tijeras
home-level = Nivel { $level } de { $levels }
home-rerolls = Tiradas de cartas
home-discards = Descartes
home-reroll = +1 tirada de cartas
home-discard = +1 descarte

## Mastery

home-mastery = Maestría { $level } de { $levels }
home-mastery-next = Nivel { $level }: { $boons }
home-mastery-full = No queda nada por aprender.
home-boon-title = el título «{ $name }»
home-boon-spec = la especialización { $name }
home-boon-weapon = el arma { $name }
home-untitled = Sin título
epithet-monarca-1 = Frente sin corona
epithet-monarca-2 = Voz de la Guardia
epithet-monarca-3 = Corona de Ceniza
epithet-campesino-1 = Manos de tierra
epithet-campesino-2 = Terror de la maleza
epithet-campesino-3 = La Última Cosecha
epithet-prisionero-1 = Eslabón suelto
epithet-prisionero-2 = Pesadilla del carcelero
epithet-prisionero-3 = Sin Cadenas
epithet-caballero-1 = Escudo mellado
epithet-caballero-2 = Muralla que anda
epithet-caballero-3 = El Último Juramento
epithet-cazador-1 = Ojo en vela
epithet-cazador-2 = Sombra de la estaca
epithet-cazador-3 = Lo que Teme la Noche
epithet-herrero-1 = Brazo de hollín
epithet-herrero-2 = Corazón de fragua
epithet-herrero-3 = Yunque de Valdemora
epithet-alquimista-1 = Cejas chamuscadas
epithet-alquimista-2 = Alma de azogue
epithet-alquimista-3 = La Gran Obra
epithet-sepulturero-1 = Pala al hombro
epithet-sepulturero-2 = Confidente de los huesos
epithet-sepulturero-3 = La Última Palada
epithet-inquisidor-1 = Cirio encendido
epithet-inquisidor-2 = Azote de herejes
epithet-inquisidor-3 = Llama que no Duda
epithet-verdugo-1 = Pulso firme
epithet-verdugo-2 = Un solo tajo
epithet-verdugo-3 = La Sentencia
epithet-bruja-1 = Mal de ojo
epithet-bruja-2 = Lengua de cuervo
epithet-bruja-3 = Luna del Pantano
epithet-juglar-1 = Cuerda floja
epithet-juglar-2 = Voz de los velorios
epithet-juglar-3 = La Canción del Alba

## Achievements

achievement-primera_campana = La primera campanada
achievement-veterano = Canas de guerra
achievement-topo = Vida de topo
achievement-boticario = Botica ambulante
achievement-mil_tumbas = Mil tumbas
achievement-iconoclasta = Iconoclasta
achievement-cabezas_de_elite = Cabezas ilustres
achievement-devoto = De rodillas
achievement-rompecadenas = Rompecadenas
achievement-huesos_al_osario = Huesos al osario
achievement-silencio_en_la_cripta = Silencio en la cripta
achievement-veta_seca = Veta seca
achievement-ultima_misa = La última misa
achievement-amanecer = Casi amanece
achievement-temerario = Sangre caliente
achievement-sin_miedo = Sin miedo
achievement-tentar_al_diablo = Tentar al diablo
achievement-metamorfosis = Metamorfosis
achievement-dos_en_uno = Dos en uno
achievement-leyenda = Leyenda
achievement-gran_siega = La gran siega
achievement-manirroto = Mano rota
achievement-saqueador = Ni un cofre cerrado
achievement-cargamento = Buen cargamento
achievement-primer_deseo = Tres deseos
achievement-pozo_sin_fondo = Pozo sin fondo
achievement-ofrenda = La ofrenda
achievement-ajuar = Ajuar completo
achievement-ocho_sellos = Los ocho sellos
achievement-maestro = Oficio de una vida
achievement-doce_caras = Doce caras
achievement-primera_puerta = El umbral
achievement-lazo_primordial = El Lazo Primordial
achievement-valdemora_entera = Valdemora entera
achievement-trato_hecho = Trato hecho
achievement-a_prueba = A toda prueba
achievement-lo_nunca_visto = Lo nunca visto
achievement-la_procesion = La Procesión
achievement-madre_de_piedra = Madre de Piedra
achievement-noche_larga = Noche larga
achievement-noche_sin_fin = Noche sin fin
merit-biome = Derrota al jefe: { $boss }
merit-procesion = Gana La Procesión
merit-cria = Vence a la Madre de Piedra
merit-peligro = Gana en peligro { $count }
merit-mutadores = Gana con { $count } mutadores malos
merit-minerales = Trae { $count } minerales a casa
merit-pozo = Compra { $count } niveles en el Pozo
merit-piezas =
    { $count ->
        [one] Ofrece una pieza de equipo al Pozo
       *[other] Ofrece { $count } piezas distintas al Pozo
    }
merit-sigilos = Reúne { $count } sigilos
merit-maestria = Lleva una clase a maestría { $count }
merit-clases = Gana con { $count } clases distintas
merit-puertas =
    { $count ->
        [one] Cruza una Puerta del mapa de la Noche
       *[other] Cruza { $count } Puertas del mapa de la Noche
    }
merit-metas = Cumple { $count } metas del mapa de la Noche
merit-contratos =
    { $count ->
        [one] Gana un contrato
       *[other] Gana { $count } contratos
    }
merit-pruebas = Supera { $count } pruebas de maestría
merit-anomalias =
    { $count ->
        [one] Gana una expedición anómala
       *[other] Gana { $count } expediciones anómalas distintas
    }
merit-infinito = Llega a la etapa { $count } del infinito
home-achievement = Logro
home-opens = Abre: { $name }
home-ash = { $ash } de ceniza
home-pay =
    { $points ->
        [one] { $ash } de ceniza y 1 punto de maestría
       *[other] { $ash } de ceniza y { $points } puntos de maestría
    }

## Lifetime figures

figure-expeditions = Expediciones
figure-wins = Victorias
figure-extractions = Extracciones
figure-kills = Enemigos muertos
figure-elites = Élites muertos
figure-walls = Rocas excavadas
figure-minerals = Minerales traídos
figure-gold-spent = Oro gastado
figure-projectiles = Proyectiles disparados
figure-level = Nivel más alto
figure-blow = Golpe más fuerte
figure-endless = Récord del infinito
figure-coins = Monedas de la casa

## Why something is locked

locked-class = { $task } para abrir esta clase ({ $done }/{ $count }).
locked-spec = Se abre con maestría { $level } de esta clase.
locked-biome = Gana antes en: { $biomes }.
locked-danger = Gana antes aquí en peligro { $danger }.
locked-mode = Gana una expedición para abrir este modo.
locked-sector = Cruza antes la { $gate }.
locked-gate = Termina antes los demás lugares del sector.
locked-weapon-class = Es un arma de la clase { $class }.
locked-weapon-mastery = Se abre con maestría { $level } de la clase { $class }.
locked-weapon-place = Se gana en el mapa de la Noche: { $place }.
locked-weapon-achievement = Se gana con el logro «{ $name }».
locked-points = Cuesta un punto de maestría: se ganan con contratos y pruebas.

## Contracts, trials and anomalies

quest-daily = Contrato del día
quest-weekly = Contrato de la semana
quest-weapon = Prueba de arma
quest-class = Prueba de clase
quest-biome = Prueba de bioma
home-where = { $biome } · Peligro { $danger }
home-danger = Peligro { $danger }
home-pays = Paga { $pay }
home-paid = Premio cobrado
home-honed = El arma y su evolución ganan { $share } de daño para siempre
home-anomaly =
    { $points ->
        [one] Cuesta 1 punto de maestría
       *[other] Cuesta { $points } puntos de maestría
    } · Ceniza ×{ $factor }

## What an expedition earned

news-class = Clase nueva
news-relic = Reliquia nueva
news-weapon = Arma nueva
news-biome = Bioma nuevo
news-danger = Peligro nuevo
news-mode = Modo nuevo
news-sector = Sector nuevo
news-goal = Meta cumplida
news-quest = Desafío ganado
news-piece = Ofrecido al Pozo
news-piece-level = Equipo de nivel { $level }
news-mastery = Maestría { $level }
news-well = Pozo de las Almas
news-trophy = Trofeo
news-record = Récord nuevo
news-endless = Etapa { $stage } del infinito

## El mapa de la Noche

sector-afueras = Las Afueras
sector-afueras-about = Lo que quedó fuera de la muralla: tumbas, lodo y un camino que solo baja.
sector-subsuelo = El Subsuelo
sector-subsuelo-about = Valdemora tiene más calles debajo que encima, y todas están habitadas.
sector-santuario = El Santuario
sector-santuario-about = Aquí se rezaba por el Velo. Lleva ardiendo desde la primera noche.
sector-corte = La Corte del Conde
sector-corte-about = La mesa sigue puesta. El anfitrión no ha dejado que nadie se vaya.
place-camposanto = El Camposanto Viejo
place-camposanto-about = El sepulturero dejó de cerrar las fosas: no valía la pena.
place-pantano = El Pantano de los Ahogados
place-pantano-about = Fue un trigal. Todavía asoman los espantapájaros, y no todos son de paja.
place-boca_del_osario = La Boca del Osario
place-boca_del_osario-about = Cuarenta escalones de hueso, gastados por pies que suben.
place-puerta_de_los_cipreses = Puerta de los Cipreses
place-puerta_de_los_cipreses-about = Dos árboles negros se inclinan hacia el mismo agujero.
place-galeria_de_los_nichos = La Galería de los Nichos
place-galeria_de_los_nichos-about = Diez mil nombres en la pared y ni un solo inquilino en su sitio.
place-socavon = El Socavón
place-socavon-about = El último turno entró hace siete años. Nadie ha tocado la salida.
place-aguas_negras = Las Aguas Negras
place-aguas_negras-about = Un río sin fuente que refleja estrellas que ya no están.
place-veta_madre = La Veta Madre
place-veta_madre-about = Pon la mano en la roca. Eso que sientes es un pulso.
place-puerta_de_la_grieta = Puerta de la Grieta
place-puerta_de_la_grieta-about = Aquí dio el Conde el primer golpe de pico. Todavía suena.
place-claustro = El Claustro Quemado
place-claustro-about = Los monjes guardan el voto de silencio. Los demás votos, no.
place-cripta_de_las_santas = La Cripta de las Santas
place-cripta_de_las_santas-about = Los sarcófagos están vacíos: ellas tienen trabajo arriba.
place-campanario = El Campanario
place-campanario-about = De aquí salió la Campana. Queda el hueco, y quienes lo odian.
place-puerta_del_escudo = Puerta del Escudo
place-puerta_del_escudo-about = El Velo es aquí tan delgado que se oye respirar al otro lado.
place-jardin_de_las_novias = El Jardín de las Novias
place-jardin_de_las_novias-about = Todas se parecen a alguien. Ninguna se parece lo bastante.
place-salon_del_banquete = El Salón del Banquete
place-salon_del_banquete-about = Cien cubiertos, y una silla que nadie puede tocar.
place-torre_del_astrologo = La Torre del Astrólogo
place-torre_del_astrologo-about = Todos los catalejos apuntan a las mismas dos estrellas.
place-puerta_del_trono = Puerta del Trono
place-puerta_del_trono-about = No tiene cerrojo. Lleva siete años esperando a que alguien llame.
home-goals = Metas: { $done } de { $count }
goal-finish = Termínalo
goal-gate = Cruza la Puerta
goal-class = Gana con { $class }
goal-class-monarca = el Monarca
goal-class-campesino = el Campesino
goal-class-prisionero = el Prisionero
goal-class-caballero = el Caballero
goal-class-cazador = la Cazadora
goal-class-herrero = la Herrera
goal-class-alquimista = la Alquimista
goal-class-sepulturero = el Sepulturero
goal-class-inquisidor = la Inquisidora
goal-class-verdugo = el Verdugo
goal-class-bruja = la Bruja
goal-class-juglar = el Juglar
goal-no-downs = Gana sin caer
goal-minerals = Trae { $count } minerales
goal-kills = Mata { $count } enemigos
goal-elites = Mata { $count } élites
goal-walls = Excava { $count } rocas
goal-level = Llega al nivel { $count }
goal-chests = Abre { $count } cofres
goal-blessings = Recibe { $count } bendiciones
goal-relics = Reúne { $count } reliquias
goal-evolutions =
    { $count ->
        [one] Evoluciona un arma
       *[other] Evoluciona { $count } armas
    }
goal-unions =
    { $count ->
        [one] Une dos armas
       *[other] Haz { $count } uniones
    }
goal-minutes = Gana en menos de { $count } minutos
goal-thrift = Gana sin gastar más de { $count } de oro
goal-weapons = Gana con { $count } armas o menos
goal-life = Gana sin bajar del { $count } % de vida

## The five scenes

speaker-sobreviviente = Sobreviviente
speaker-acompanante = Otra voz junto al fuego
speaker-lara = La Santa de Lara
speaker-conde = El Conde Sangrevil
speaker-nathgora = Nath’Gora
speaker-vaelthor = Vael’Thor

scene-constelacion = La Constelación de los Amantes
scene-constelacion-1 = Siete años sin amanecer y todavía miras hacia arriba. ¿Qué esperas ver?
scene-constelacion-2 = Los Amantes. Esas dos, sobre los cipreses. Mi abuela sembraba por ellas. Decía que eran las únicas que no parpadean.
scene-constelacion-3 = Pues acaban de parpadear.
scene-constelacion-4 = Tres veces desde que encendieron ese fuego. No se levanten. Estoy muerta, pero de las que ayudan.
scene-constelacion-5 = Usted es la del vitral. La de la campana.
scene-constelacion-6 = El vitral me favorece. Escuchen: cuando Astra hizo el mundo, lo envolvió en un velo y lo cerró con un solo nudo. Esas dos estrellas son las puntas.
scene-constelacion-7 = Alguien está tirando del hilo desde abajo. Esta noche que no acaba es apenas lo que se ha descosido.
scene-constelacion-8 = ¿Y viene a pedírnoslo a nosotros? Había un ejército. Había héroes.
scene-constelacion-9 = Los hubo. Se los van a encontrar por el camino. Yo busco otra cosa: gente que sepa volver. Bajen, y cuando oigan mi campana, corran.
scene-constelacion-10 = Apaga el fuego. No: déjalo. Que haya adónde regresar.

scene-grieta = La grieta
scene-grieta-1 = Este viento sale de la tierra. Y huele a… nada. Nunca había olido nada.
scene-grieta-2 = Mira el fondo. Hay estrellas ahí abajo, y no son las nuestras.
scene-grieta-3 = Hermosas, ¿verdad? Me costaron once años y cuatrocientos mineros. Los mineros los recuperé.
scene-grieta-4 = Sangrevil. Tenías un castillo, tierras, el sol. ¿Qué te faltaba?
scene-grieta-5 = Se llamaba Celia. Murió un martes, al amanecer, mientras yo abría las cortinas para que viera el día. Y el día entró igual, como si nada.
scene-grieta-6 = Los muertos pasan al otro lado del Velo. Así que busqué dónde tocaba el suelo, y cavé. Llamé por la grieta. Vinieron todos. Todos menos ella.
scene-grieta-7 = Vinieron los que no tenían paz, conde. Ella la tenía.
scene-grieta-8 = Entonces la abriré hasta que quepa el cielo entero. Y no volverá a amanecer hasta que ella esté aquí para verlo.
scene-grieta-9 = Se fue. Lo peor es que lo entiendo.
scene-grieta-10 = Yo también. Entiéndanlo bajando.

scene-escudo = Por qué el escudo
scene-escudo-1 = He tocado el Velo, Santa. Es tibio. Y mi hermano está del otro lado, a un palmo. Deme una razón para no rasgarlo yo también.
scene-escudo-2 = ¿Qué clase de diosa pone una pared entre la gente y sus muertos?
scene-escudo-3 = Eso le grité yo, con peores palabras. Miren el revés de la tela. ¿Ven las abolladuras? Todas vienen de afuera.
scene-escudo-4 = Astra tuvo otros mundos antes. Los dejó abiertos, para que nadie tuviera que despedirse. Y un alma, en lo oscuro, se ve desde muy lejos.
scene-escudo-5 = De aquellos mundos queda lo que ustedes llaman polvo de estrellas. Para este gastó cuanto era: se deshiló entera, y con el hilo tejió un escudo.
scene-escudo-6 = Por eso no contesta cuando le rezan. ¿Y los muertos? ¿Los dejó afuera?
scene-escudo-7 = Los muertos lo sostienen. Hombro con hombro, de espaldas a nosotros. Tu hermano no está lejos: está de guardia. Y cada uno que el Conde llama deja un hueco.
scene-escudo-8 = Un hueco… sí. Justo del tamaño de un ojo.
scene-escudo-9 = Santa. ¿Quién dijo eso?
scene-escudo-10 = Caminen. Y no le contesten.

scene-panteones = Los otros panteones
scene-panteones-1 = Qué pequeños son de cerca. Soy Nath’Gora, la que recuerda. Nueve panteones duermen en mi vientre, y ninguno ha vuelto a perder a nadie.
scene-panteones-2 = Porque ya no son nadie. Yo soy Vael’Thor. Fui el trueno de un mundo con tres mares. Tenía cuarenta dioses por hermanos. Soy lo que ella no se terminó.
scene-panteones-3 = ¿Y vienes a ayudarnos?
scene-panteones-4 = Vengo a quemarlos antes de que se los coma. Es la ayuda que me habría gustado recibir.
scene-panteones-5 = Siempre tan tierno. Yo solo le susurré a un viudo dónde cavar. Puedo hacer la voz de ella, ¿saben? Puedo hacer la de cualquiera que extrañen.
scene-panteones-6 = Si son tan grandes, ¿por qué siguen afuera?
scene-panteones-7 = …Hay un nudo. He deshecho soles con menos trabajo. No encuentro de qué está hecho.
scene-panteones-8 = Nosotros tuvimos murallas, leyes, profecías. Nada aguantó siete días. Eso lleva siete años. ¿Qué tienen ustedes?
scene-panteones-9 = Una pala, casi siempre. Danos hasta el trono. Si fallamos, quema lo que quieras.
scene-panteones-10 = Acabas de regatearle a un dios. Estoy orgullosa y un poco mareada.
scene-panteones-11 = Hasta el trono. Hace mucho que no tengo nada que esperar.

scene-lazo = El Lazo Primordial
scene-lazo-1 = Ahí lo tienen. El Lazo Primordial. Dos hilos, nada más. Los he cortado cada noche durante siete años, y cada noche vuelven a estar atados. ¿Quién lo hace?
scene-lazo-2 = La voz que te habla por la grieta no es Celia. Creo que ya lo sabes.
scene-lazo-3 = Desde el primer día. Nunca se ríe de mí. …Pero era su voz.
scene-lazo-4 = Los Amantes no fueron dioses, conde. Fueron los dos primeros que se dijeron «ve, que yo te espero». Astra solo tomó prestado el nudo.
scene-lazo-5 = Se ata de nuevo cada vez que alguien vuelve por alguien. Un prisionero sin cadena. Un fuego que se deja encendido. Usted lo cortaba, y estos lo remendaban sin saberlo.
scene-lazo-6 = Hay alguien sosteniendo la otra punta. Una mujer con una piedra verde al cuello. No se ha movido de su puesto.
scene-lazo-7 = No vino porque estaba tapando tu grieta. Siete años, ella sola. Suelta las tijeras y ve a ayudarle.
scene-lazo-8 = Quédate, amor mío. Un corte más y estaremos…
scene-lazo-9 = Ella nunca me dijo «amor mío». Me decía «necio». …Abran las cortinas cuando me haya ido.
scene-lazo-10 = Ya está. Quedan muertos por acostar y la noche tardará en escurrirse. Pero miren: ya no parpadean.
scene-lazo-11 = ¿Qué es esa raya gris, detrás de los cipreses?
scene-lazo-12 = No la espantes. Vamos a casa: dejamos el fuego encendido.
