# The words that cards are put together from. Their numbers come from data/*.ron.

## Kinds of card

spec-brings = Also starts with: { $weapon }
spec-opens = Opens every weapon tagged: { $tag }
recipe = { $weapon } lv. { $level } + { $object } + a chest = { $evolution }
recipe-union = { $first } + { $second }, both lv. { $level } + a chest = { $union }
perk-replaces = Replaces: { $worn }
perk-evolves = Evolves: { $weapon }
kind-objeto = Item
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
kind-union = Union
kind-familiar = Familiar
rarity-comun = Common
rarity-poco_comun = Uncommon
rarity-rara = Rare
rarity-epica = Epic
rarity-legendaria = Legendary
union-frees = Absorbs { $weapon }, and frees its slot
familiar-cuervo = Pecks for { $power } shadow damage
familiar-linterna_de_animas = Fetches souls, and burns for { $power }
familiar-sapo = Spits poison pools for { $power } damage
familiar-salamandra = Embers light the floor, for { $power } damage
familiar-lechuza = Icy flasks that slow, for { $power } damage
familiar-perro_de_huesos = Digs, and bites for { $power } damage
familiar-campanita = Counts as a weapon of: { $tags }

## Weapons

weapon-level = Level
weapon-figures = { $damage } damage every { $period }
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
number-rebotes_en_paredes = Wall bounces
number-persigue = Homing
aim-nearest = Aims at the nearest
aim-facing = Attacks where you face
aim-crowd = Aims at the crowd
aim-vein = Aims at veins
aim-strongest = Aims at the strongest
aim-random = Aims at random
aim-behind = Attacks backwards
aim-turning = Turns round and round
aim-feet = Lands at your feet
aim-standing = Only while you stand still
change-element = Deals { $element } damage
curse-backwards = Also attacks backwards
curse-others = Other weapons: damage { $change }
becomes-fan = Now sweeps an arc
becomes-thrust = Now thrusts
becomes-aura = Now strikes all round
becomes-chain = Now leaps from one to the next
becomes-shot = Now fires other shot
becomes-boomerang = Now flies out and back
becomes-lob = Now is lobbed
becomes-orbit = Now circles you
becomes-trap = Now lies in wait on the floor
becomes-fall = Now comes down from above
becomes-cloud = Now leaves a cloud
becomes-dive = Now hunts by itself
growth-next = At level { $level }: { $gain }
legendary-each = Each of those weapons gains an effect. { $effect }
haul-levels = Level +{ $levels }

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
stat-esquiva = Dodge
stat-rebotes = Projectile bounces
stat-atraviesa = Piercing
stat-duracion = Duration
stat-eco = Repeat attack
stat-rata_dorada = Golden rat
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
tag-veneno = Poison
tag-escarcha = Frost
tag-sangre = Blood
tag-pocion = Potion
tag-trampa = Trap
tag-cancion = Song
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
inflicts-miedo = frightens
inflicts-encanto = charms
inflicts-marca = marks
inflicts-maldicion = curses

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
        [1] When it lands or is spent
       *[other] Every { $count } landings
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
when-blocked =
    { $count ->
        [1] On a block or dodge
       *[other] Every { $count } blocks
    }
when-mixture =
    { $count ->
        [1] On a mixture
       *[other] Every { $count } mixtures
    }
when-last-breath =
    { $count ->
        [1] Instead of falling
       *[other] Every { $count } falls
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
do-summon = { $ally } appears (up to { $most }){ $deeds }
do-wheat = an ear of wheat grows, which heals { $life }
do-drop = drops { $amount } { $loot }
do-heal-share = heals { $share } of your life
do-mend = heals all within { $radius } m by { $life }
do-sacrifice = you pay { $life } life
do-vanish = nothing hurts you for { $seconds } s
do-gather = draws in the souls within { $radius } m
do-recharge = recharges { $share } of the ability
do-reload = every weapon is ready at once
do-grow = { $changes } for the whole expedition
do-summon-one = { $ally } appears{ $deeds }
do-summon-many = { $ally } appear{ $deeds }
do-food = drops a chicken leg
do-pulse = a { $radius } m { $element } wave for { $power } damage
do-cull = finishes off the horde within { $radius } m below { $share } life
do-afflict = { $verb } it{ $time }
do-afflict-all = { $verb } all within { $radius } m{ $time }
do-afflict-most = { $verb } the { $count } strongest{ $time }
do-afflict-strongest = { $verb } the strongest{ $time }
do-for = for { $seconds } s
do-or = or
do-beam = a { $radius } m { $element } beam for { $power } damage
do-smite = { $count } { $element } pillars fall for { $power } damage
do-smite-one = a { $element } pillar falls for { $power } damage
do-seekers = { $count } seeking shots for { $power } damage
do-seeker = a seeking shot for { $power } damage
do-cluster = { $count } bursts all around for { $power } damage
do-toss = throws a { $element } potion for { $power } damage
do-snares = sets { $count } snares that stun for { $seconds } s, for { $power } damage
do-snare = sets a snare that stuns for { $seconds } s, for { $power } damage
do-charge = you charge { $radius } m unharmed, for { $power } damage
do-grapple = you fly unharmed to a wall within { $radius } m, for { $power } damage
if-suffers-quema = on the burning
if-suffers-veneno = on the poisoned
if-suffers-sangrado = on the bleeding
if-suffers-frio = on the chilled
if-suffers-aturdimiento = on the stunned
if-suffers-miedo = on the frightened
if-suffers-encanto = on the charmed
if-suffers-marca = on the marked
if-suffers-maldicion = on the cursed
if-elite = on an elite
if-with = with { $element }
if-life-below = below { $share } life
if-still = standing still
if-moving = on the move
if-unshielded = without a shield

## Milestones

feat-extracciones =
    { $count ->
        [1] Leave by the bell
       *[other] Leave by the bell { $count } times
    }
feat-victorias = Win { $count } expeditions
feat-muertos = Kill { $count } enemies
feat-elites = Kill { $count } elites
feat-paredes = Dig out { $count } rocks
feat-oro_gastado = Spend { $count } gold at the Forge
feat-proyectiles = Fire { $count } projectiles
feat-frascos = Collect { $count } flasks
feat-altares = Destroy { $count } altars
feat-prisioneros = Free { $count } prisoners
feat-bendiciones = Receive { $count } blessings
feat-tiradas = Reroll { $count } times
feat-evoluciones = Evolve { $count } weapons
feat-uniones =
    { $count ->
        [1] Join two weapons
       *[other] Make { $count } unions
    }
feat-bloqueos = Block or dodge { $count } blows
feat-habilidades = Use the ability { $count } times
feat-cofres = Open { $count } chests
feat-por_un_pelo = Kill a boss with less than { $life } life left
feat-nivel = Reach level { $count }
feat-muertos_en_una = Kill { $count } enemies in one expedition
feat-velocidad_de_ataque = Reach +{ $count }% attack speed
feat-golpe = Deal { $count } damage in one blow
