# Names and descriptions of the content. Their numbers come from data/*.ron.

## Classes

class-monarca = Monarch
class-monarca-ella = Monarch
class-monarca-about = No crown, but still a Royal Guard.
class-campesino = Peasant
class-campesino-ella = Peasant
class-campesino-about = Digs like no one else, and sows among the dead.
class-prisionero = Prisoner
class-prisionero-ella = Prisoner
class-prisionero-about = Fury: the less life, the more damage.
ability-grito_de_guerra = War Cry
ability-guadanazo = Great Swathe
ability-tiron_de_cadena = Chain Pull
spec-rey_guerrero = Warrior King
spec-tirano = Tyrant
spec-mecenas = Patron
spec-segador = Reaper
spec-minero = Miner
spec-piromano = Firestarter
spec-gladiador = Gladiator
spec-fugitivo = Fugitive
spec-martir = Martyr
spec-brings = Also starts with: { $weapon }
spec-opens = Opens every weapon tagged: { $tag }
ally-caballero_real = a knight
ally-ballestero_real = a crossbowman

## Weapons

weapon-espada_larga = Longsword
weapon-lanza = Spear
weapon-cetro = Sceptre
weapon-bolsa_de_oro = Purse of Gold
weapon-horca = Pitchfork
weapon-guadana = Scythe
weapon-antorcha = Torch
weapon-hoz = Sickle
weapon-grillete = Shackle and Chain
weapon-mangual = Flail
weapon-daga = Dagger
weapon-pedrada = Hurled Stone
weapon-arco = Bow
weapon-carga_minera = Mining Charge
weapon-perdigonera = Blunderbuss
weapon-abrojos = Caltrops
weapon-aceite_hirviendo = Boiling Oil
weapon-cirio = Holy Candle
weapon-espada_larga-about = A wide cut at the nearest.
weapon-lanza-about = Runs through all that you face.
weapon-cetro-about = A holy bolt that leaps from foe to foe.
weapon-bolsa_de_oro-about = A fan of coins that ricochet.
weapon-horca-about = Quick stabs through the whole file.
weapon-guadana-about = Mows half a circle, slow and deep.
weapon-antorcha-about = A cone of flame that sets alight.
weapon-hoz-about = Flies out and back, cutting both ways.
weapon-grillete-about = An iron lash that drives them back.
weapon-mangual-about = Iron balls that whirl around you.
weapon-daga-about = They fly without pause where you face.
weapon-pedrada-about = Falls on the crowd and stuns it.
weapon-arco-about = Long shots that pierce.
weapon-carga_minera-about = Blows the nearest vein, or else the crowd.
weapon-perdigonera-about = A fan of pellets, up close.
weapon-abrojos-about = They prick, bleed and slow whoever treads on them.
weapon-aceite_hirviendo-about = A jar that leaves fire on the floor.
weapon-cirio-about = Its light wounds all who come near.
weapon-level = Level
weapon-figures = { $damage } damage every { $period }
recipe = { $weapon } lv. { $level } + { $object } + a chest = { $evolution }
number-dano = Damage
number-periodo = Delay
number-alcance = Reach
number-tamano = Size
number-arco = Arc
number-cantidad = Count
number-atraviesa = Pierces
number-rebotes = Bounces
number-velocidad = Speed
number-duracion = Duration
number-empuje = Knockback
number-critico = Critical
number-dano_a_elites = Against elites
number-excava = Breaks rock
aim-nearest = Aims at the nearest
aim-facing = Attacks where you face
aim-crowd = Aims at the crowd
aim-vein = Aims at veins
aim-strongest = Aims at the strongest
change-element = Deals { $element } damage
curse-backwards = Also attacks backwards
curse-others = Other weapons: damage { $change }

## Overcharges

overcharge-molinete = Whirlwind
overcharge-hoja_consagrada = Hallowed Blade
overcharge-hoja_mellada = Notched Blade
overcharge-golpe_de_pomo = Pommel Strike
overcharge-mandoble_doble = Backswing
overcharge-espada_de_la_estirpe = Heirloom Sword
overcharge-falange = Phalanx
overcharge-lanza_de_justa = Jousting Lance
overcharge-punta_helada = Frozen Point
overcharge-asta_larga = Long Shaft
overcharge-regaton = Butt Spike
overcharge-ariete = Battering Ram
overcharge-edicto_real = Royal Edict
overcharge-arrodillaos = Kneel!
overcharge-gema_negra = Black Gem
overcharge-anatema = Anathema
overcharge-vara_de_mando = Baton
overcharge-juicio_real = Royal Judgement
overcharge-cara_o_cruz = Heads or Tails
overcharge-calderilla = Small Change
overcharge-oro_fundido = Molten Gold
overcharge-usura = Usury
overcharge-lingote = Ingot
overcharge-a_manos_llenas = Both Fists Full
overcharge-tres_dientes = Three Tines
overcharge-puas_oxidadas = Rusty Tines
overcharge-aventar = Winnow
overcharge-paja_ardiendo = Burning Straw
overcharge-horca_de_dos_cabos = Two-Ended Fork
overcharge-la_del_abuelo = Grandfather's Fork
overcharge-siega = Harvest
overcharge-filo_de_medianoche = Midnight Edge
overcharge-mango_largo = Long Snath
overcharge-gavilla = Sheaf
overcharge-gran_siega = Great Harvest
overcharge-la_parca = The Reaper's Own
overcharge-brea = Pitch
overcharge-llamarada = Flare-Up
overcharge-fuego_fatuo = Will-o'-the-Wisp
overcharge-chispas = Sparks
overcharge-dos_teas = Twin Brands
overcharge-candil = Oil Lamp
overcharge-par_de_hoces = Pair of Sickles
overcharge-hoz_dentada = Serrated Sickle
overcharge-vuelo_largo = Long Flight
overcharge-al_vuelo = Spinning Catch
overcharge-media_luna = Half Moon
overcharge-ida_y_vuelta = There and Back
overcharge-cadena_larga = Long Chain
overcharge-hierro_al_rojo = Red-Hot Iron
overcharge-bola_de_presidio = Convict's Ball
overcharge-eslabon_roto = Broken Link
overcharge-ambas_munecas = Both Wrists
overcharge-cadena_perpetua = Life Sentence
overcharge-tercera_bola = Third Ball
overcharge-bolas_de_puas = Spiked Balls
overcharge-giro_sin_fin = Endless Whirl
overcharge-demoledor = Wrecker
overcharge-bola_de_campanario = Bell Clapper
overcharge-mangual_de_mano = Hand Flail
overcharge-daga_untada = Tainted Dagger
overcharge-por_la_espalda = Backstab
overcharge-abanico_de_acero = Fan of Steel
overcharge-rebote_sucio = Dirty Ricochet
overcharge-daga_de_bota = Boot Knife
overcharge-guardaespaldas = Rearguard
overcharge-esquirlas = Splinters
overcharge-lapidacion = Stoning
overcharge-honda_de_pastor = Shepherd's Sling
overcharge-granizo = Hailstone
overcharge-penasco = Boulder
overcharge-guijarro = Pebble
overcharge-andanada = Volley
overcharge-flecha_incendiaria = Fire Arrow
overcharge-caza_mayor = Big Game
overcharge-punta_de_trueno = Thunderhead
overcharge-virote_de_asedio = Siege Bolt
overcharge-arco_de_tejo = Yew Bow
overcharge-doble_carga = Double Charge
overcharge-carga_pesada = Heavy Charge
overcharge-mecha_de_minero = Miner's Fuse
overcharge-metralla = Shrapnel
overcharge-barril_de_polvora = Powder Keg
overcharge-petardo = Firecracker
overcharge-canon_recortado = Sawn-Off Barrel
overcharge-perdigon_de_plata = Silver Shot
overcharge-aliento_de_dragon = Dragon's Breath
overcharge-culatazo = Kickback
overcharge-bala_de_canon = Cannonball
overcharge-dos_canones = Two Barrels
overcharge-saco_roto = Torn Sack
overcharge-abrojo_de_estercolero = Dunghill Caltrop
overcharge-abrojo_con_mecha = Fused Caltrop
overcharge-clavado_al_suelo = Nailed Down
overcharge-erizo_de_hierro = Iron Hedgehog
overcharge-punado_al_paso = Passing Handful
overcharge-otra_jarra = Another Jar
overcharge-pez_pegajosa = Sticky Tar
overcharge-salpicadura = Splatter
overcharge-santo_oleo = Holy Oil
overcharge-caldero = Cauldron
overcharge-una_por_mano = One in Each Hand
overcharge-cera_hirviendo = Boiling Wax
overcharge-luz_de_vigilia = Vigil Light
overcharge-vade_retro = Begone
overcharge-velorio = The Wake
overcharge-cirio_pascual = Paschal Candle
overcharge-cabo_de_vela = Candle Stub

## Evolutions

evolution-espada_del_rey_caido = Sword of the Fallen King
evolution-lanza_del_alba = Spear of Dawn
evolution-cetro_de_valdemora = Sceptre of Valdemora
evolution-tormenta_dorada = Golden Storm
evolution-horca_de_la_revuelta = Fork of the Revolt
evolution-guadana_de_la_luna = Scythe of the Moon
evolution-hoguera_del_pueblo = The People's Bonfire
evolution-luna_de_siega = Harvest Moon
evolution-cadena_del_condenado = Chain of the Damned
evolution-lucero_del_alba = Morning Star
evolution-mil_punaladas = A Thousand Cuts
evolution-derrumbe = Rockfall
evolution-lluvia_negra = Black Rain
evolution-voladura = Demolition
evolution-trabuco_del_juicio = Doomsday Blunderbuss
evolution-zarzal_de_hierro = Iron Bramble
evolution-fuego_griego = Greek Fire
evolution-llama_perpetua = Eternal Flame

## Stat cards

upgrade-carne_dura = Tough Flesh
upgrade-piel_curtida = Tanned Hide
upgrade-sangre_terca = Stubborn Blood
upgrade-sed_de_sangre = Bloodthirst
upgrade-filo_cruel = Cruel Edge
upgrade-matagigantes = Giant Slayer
upgrade-manos_rapidas = Quick Hands
upgrade-ojo_certero = Keen Eye
upgrade-golpe_de_gracia = Killing Blow
upgrade-segundo_aire = Second Wind
upgrade-brazo_largo = Long Arm
upgrade-mano_llena = Full Hand
upgrade-pies_ligeros = Light Feet
upgrade-llamada_de_almas = Soul Call
upgrade-memoria_de_muertos = Memory of the Dead
upgrade-buena_estrella = Lucky Star
upgrade-codicia = Greed
upgrade-olfato_de_minero = Miner's Nose
upgrade-pico_afilado = Sharp Pick
upgrade-mano_de_boticario = Apothecary's Hand
upgrade-sana = Spite
upgrade-voz_de_mando = Voice of Command
upgrade-cuerpo_a_cuerpo = Face to Face
upgrade-punteria = Marksmanship
upgrade-buen_brazo = Good Arm
upgrade-lena_seca = Dry Wood
upgrade-fe_ciega = Blind Faith
upgrade-noche_cerrada = Dead of Night
upgrade-asentador = Whetstone
upgrade-espalda_ancha = Broad Back
upgrade-salitre = Saltpetre
upgrade-buen_oficio = Fine Craft
upgrade-pacto = Pact
upgrade-ambidiestro = Ambidextrous
upgrade-funda_de_cuero = Leather Holster
upgrade-mimos_de_armero = Armourer's Care
upgrade-polvora_doble = Double Powder

## Objects, equipment, relics, blessings and gifts

perk-caliz_negro = Black Chalice
perk-cuerno_de_guerra = War Horn
perk-carbon_vivo = Live Coal
perk-reloj_roto = Broken Clock
perk-peto_oxidado = Rusty Breastplate
perk-ojo_de_vidrio = Glass Eye
perk-moneda_del_muerto = Dead Man's Coin
perk-colmillo_seco = Dry Fang
perk-carcaj_roto = Torn Quiver
perk-campana_rajada = Cracked Bell
perk-sudario = Shroud
perk-botas_de_ahorcado = Hanged Man's Boots
perk-pico_ancho = Broad Pick
perk-cartuchos_de_minero = Miner's Cartridges
perk-estuche_del_boticario = Apothecary's Case
perk-sal_amarga = Bitter Salt
perk-yelmo_abollado = Dented Helm
perk-capucha_de_monje = Monk's Cowl
perk-cota_de_malla = Chain Mail
perk-jubon_acolchado = Padded Doublet
perk-guanteletes = Gauntlets
perk-guantes_de_ladron = Thief's Gloves
perk-botas_de_camino = Road Boots
perk-zuecos_de_minero = Miner's Clogs
perk-escapulario = Scapular
perk-diente_de_lobo = Wolf's Tooth
perk-anillo_de_rubi = Ruby Ring
perk-anillo_de_iman = Lodestone Ring
perk-corazon_de_polvora = Powder Heart
perk-mano_del_santo = The Saint's Hand
perk-clavo_de_tormenta = Storm Nail
perk-hoja_del_verdugo = Headsman's Blade
perk-lagrima_helada = Frozen Tear
perk-estandarte_roto = Torn Banner
perk-costilla_del_golem = The Golem's Rib
perk-copa_del_conde = The Count's Cup
perk-brasa_de_santa_ceniza = Santa Ceniza's Ember
perk-paso_de_santa_ceniza = Santa Ceniza's Step
perk-ira_de_santa_ceniza = Santa Ceniza's Wrath
perk-espinas_de_san_osario = San Osario's Thorns
perk-coraza_de_san_osario = San Osario's Cuirass
perk-pisada_de_san_osario = San Osario's Tread
perk-beso_de_la_desangrada = La Desangrada's Kiss
perk-llanto_de_la_desangrada = La Desangrada's Tears
perk-fiebre_de_la_desangrada = La Desangrada's Fever
perk-leva_forzosa = The Levy
perk-diezmo = Tithe
perk-derecho_divino = Divine Right
perk-buena_cosecha = Good Harvest
perk-manos_callosas = Calloused Hands
perk-quema_de_rastrojos = Stubble Fire
perk-rencor = Grudge
perk-eslabones_sueltos = Loose Links
perk-ultimo_aliento = Last Breath
perk-replaces = Replaces: { $worn }
perk-evolves = Evolves: { $weapon }

## Kinds of card

kind-objeto = Object
kind-equipo = Equipment
kind-reliquia = Relic
kind-bendicion = Blessing
kind-don = Gift
kind-casco = Helmet
kind-armadura = Armour
kind-guantes = Gloves
kind-botas = Boots
kind-amuleto = Amulet
kind-anillo = Ring
kind-spec = Specialisation
kind-new-weapon = New weapon
kind-tempered = Tempered
kind-evolution = Evolution
kind-loot = Loot
kind-ability = Cooldown: { $seconds } s
kind-training = Training · { $rarity }
kind-cursed = Cursed · { $tag }
rarity-comun = Common
rarity-poco_comun = Uncommon
rarity-rara = Rare
rarity-epica = Epic
rarity-legendaria = Legendary

## Stats and tags

stat-vida = Life
stat-armadura = Armour
stat-regeneracion = Life per second
stat-robo_de_vida = Life steal
stat-dano = Damage
stat-dano_a_elites = Damage to elites
stat-velocidad_de_ataque = Attack speed
stat-critico = Critical chance
stat-dano_critico = Critical damage
stat-recarga = Ability recharge
stat-area = Area
stat-proyectiles = Projectiles
stat-velocidad = Speed
stat-recoger = Pickup range
stat-experiencia = Experience
stat-suerte = Luck
stat-oro = Gold
stat-vetas = Veins
stat-excavar = Digging
stat-excavar_lados = Side digging
stat-potencia = Potency
stat-dano_de_estados = Status damage
stat-furia = Fury
stat-dano_de_aliados = Ally damage
stat-curacion = Healing
tag-cuerpo_a_cuerpo = Melee
tag-distancia = Ranged
tag-lanzada = Thrown
tag-fuego = Fire
tag-sagrado = Holy
tag-sombra = Shadow
tag-filo = Blade
tag-pesada = Heavy
tag-polvora = Gunpowder
tag-construccion = Construction
tag-invocacion = Summoning
tag-a_dos_manos = Two-Handed
tag-de_cinto = Sidearm
tag-la_consentida = The Favourite
tag-bala_gorda = Big Shot
tagged-damage = { $tag } damage
element-acero = steel
element-fuego = fire
element-sagrado = holy
element-sombra = shadow
element-veneno = poison
element-escarcha = frost
element-sangre = blood
inflicts-quema = burns
inflicts-veneno = poisons
inflicts-sangrado = bleeds
inflicts-frio = slows
inflicts-aturdimiento = stuns

## Effects: when, and what

when-attack =
    { $count ->
        [1] On attacking
       *[other] Every { $count } attacks
    }
when-hit =
    { $count ->
        [1] On a hit
       *[other] Every { $count } hits
    }
when-critical =
    { $count ->
        [1] On a critical
       *[other] Every { $count } criticals
    }
when-kill =
    { $count ->
        [1] On a kill
       *[other] Every { $count } kills
    }
when-landing =
    { $count ->
        [1] When it is spent
       *[other] Every { $count } shots
    }
when-elite-kill =
    { $count ->
        [1] On killing an elite
       *[other] Every { $count } elites
    }
when-hurt =
    { $count ->
        [1] When hurt
       *[other] Every { $count } wounds
    }
when-ability =
    { $count ->
        [1] On using the ability
       *[other] Every { $count } abilities
    }
when-wall =
    { $count ->
        [1] On digging a wall out
       *[other] Every { $count } walls dug
    }
when-gold =
    { $count ->
        [1] For each coin
       *[other] Every { $count } gold
    }
when-soul =
    { $count ->
        [1] For each soul
       *[other] Every { $count } souls
    }
when-level =
    { $count ->
        [1] On a level-up
       *[other] Every { $count } levels
    }
when-stage =
    { $count ->
        [1] When a stage starts
       *[other] Every { $count } stages
    }
when-second =
    { $count ->
        [1] Every second
       *[other] Every { $count } s
    }
effect-rest = every { $seconds } s
do-heal = heals { $life } life
do-shield =
    { $count ->
        [1] a shield against the next blow
       *[other] a shield against { $count } blows
    }
do-buff = { $changes } for { $seconds } s
do-buff-near = { $changes } for { $seconds } s, for all within { $radius } m
do-blast = a { $radius } m { $element } burst for { $power } damage
do-dig = breaks rock
do-reap = a { $radius } m cut all round for { $power } damage
do-pull = pulls in all within { $radius } m and stuns them for { $seconds } s, for { $power } damage
do-pool = a pool of { $element } for { $seconds } s, for { $power } damage
do-shards = { $count } shards for { $power } damage
do-chain = a bolt leaps to { $count } enemies for { $power } damage
do-execute = finishes off the horde below { $share } life
do-summon = recruits { $ally } (up to { $most })
do-wheat = an ear of wheat grows, which heals { $life }
do-drop = drops { $amount } { $loot }

## The world

biome-cementerio = El Cementerio Hundido
biome-cementerio-about = Gravestones, mausoleums, fog and mud. The graves open by themselves.
enemy-zombi = Village Zombie
enemy-zombi_gordo = Fat Zombie
enemy-esqueleto = Skeleton
enemy-cuervo = Crow
enemy-perro_huesos = Bone Dog
enemy-murcielago = Bat
enemy-esqueleto_arquero = Skeleton Archer
enemy-caballero_muerte = Death Knight
enemy-altar_sangre = Blood Altar
enemy-guardian_cementerio = The Guardian of the Graves
enemy-custodio = Custodian of the Sepulchre
enemy-golem_osarios = El Gólem de Osarios
affix-rapido = Fast
affix-escudo = Shielded
affix-explosivo = Explosive
affix-regenerante = Regenerating
affix-vampirico = Vampiric
omen-tumbas = The graves open
omen-niebla = The swamp fog comes down
omen-enjambre = A swarm!
omen-cerco = They are closing in!
omen-lluvia_de_huesos = It rains bones!
omen-eclipse = Eclipse
objective-mineria = Dig the black iron
objective-mineria-hint = Walk against the blue veins in the walls.
objective-altares = Destroy the altars
objective-altares-hint = Each altar that falls calls a wave.
objective-prisioneros = Free the prisoners
objective-prisioneros-hint = Stay beside them until the chains break.
objective-escolta = Escort the cart
objective-escolta-hint = Stay near, and dig out what blocks the rails.
objective-defensa = Defend the bell
objective-defensa-hint = Find it: it charges while you are in its circle.
objective-caceria = Hunt the marked elite
objective-caceria-hint = Wounded, it flees underground to another lair.
objective-custodios = Kill the custodians
objective-custodios-hint = The sepulchres open by themselves, or sooner if you stay beside them.
secondary-huevos = Stone dragon eggs
secondary-frascos = Alchemy flasks
secondary-cofres = Relic chests
secondary-rosas = Roses of the veil
loot-alma_azul = Blue soul
loot-alma_verde = Green soul
loot-alma_roja = Red soul
loot-oro = Gold
loot-hierro = Black iron
loot-sangre = Crystallised blood
loot-comida = Chicken leg
loot-espiga = Ear of wheat
loot-cofre = Chest
loot-equipo = Equipment
loot-llave = Key
loot-huevo = Dragon egg
loot-frasco = Alchemy flask
loot-rosa = Rose of the veil
site-prisionero = Prisoner
site-sepulcro = Sepulchre
site-santuario = Shrine
site-cofre_maldito = Cursed chest
site-cofre_de_reliquias = Relic chest
site-carreta = Relic cart
site-campana = Bell
peril-life = Enemy life ×{ $factor }
peril-numbers = Horde ×{ $factor }
peril-damage = Enemy damage ×{ $factor }
peril-healing = Healing ×{ $factor }
peril-reward = Ash ×{ $factor }

## Refusals

refusal-not-now = Not now
refusal-locked = Not earned yet
refusal-gold = Not enough gold
refusal-iron = Not enough black iron
refusal-blood = Not enough crystallised blood
refusal-life = Not enough life for astral vision
refusal-rerolls = No rerolls left
refusal-discards = No discards left
refusal-flares = No flares left
refusal-key = You need a key
refusal-slot = No room for another weapon
refusal-maximum = Already at its maximum
refusal-altar = The altar has served this weapon
refusal-unhurt = You are unhurt
