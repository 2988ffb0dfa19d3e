# Advice, keywords and the codex. Their numbers come from data/*.ron.

## Advice on a card

gains = Improves: { $weapons }
gains-all = Improves all your weapons
gains-none = Improves none of your weapons
evolves-with = Evolves with: { $object }
evolves-with-held = Evolves with { $object }, which you have
joins-with = Can be joined with your { $weapon }
inflicts-share = { $verb } for { $share } of the blow
inflicts-charges = { $verb } (charges: { $amount })
inflicts-seconds = { $verb } for { $amount } s

## Keywords

keyword-stat = Stat
keyword-status = Status
keyword-term = Term
keyword-tag = Weapon tag
keyword-none = It does just what it says.
stat-vida-help = The most life that you can have. At 0 you fall.
stat-armadura-help = Each point lets you bear { $armour } more damage, and less in deeper stages.
stat-regeneracion-help = Life that comes back every second.
stat-robo_de_vida-help = The chance that a hit heals { $stolen } life, at most once in { $rest } s.
stat-dano-help = Raises all the damage of your weapons, ability, allies and items.
stat-dano_a_elites-help = More damage to elites, Guardians and bosses.
stat-velocidad_de_ataque-help = All your weapons attack more often.
stat-critico-help = The chance that a hit is critical, and deals your critical damage too.
stat-dano_critico-help = What a critical hit deals beyond an ordinary one.
stat-recarga-help = Your class ability comes back sooner. Weapons are not affected.
stat-area-help = Sweeps, blasts, auras and shots are larger.
stat-proyectiles-help = Extra shots for each weapon that shoots or throws.
stat-velocidad-help = How fast you walk.
stat-recoger-help = From how far souls and ore fly to you.
stat-experiencia-help = Souls are worth more, so levels come sooner.
stat-suerte-help = Rarer cards, and more chests and equipment from elites.
stat-oro-help = More gold from each find.
stat-vetas-help = More ore from each vein that you dig.
stat-excavar-help = How fast you dig through rock.
stat-excavar_lados-help = The share of your digging that also reaches the rock on both sides.
stat-potencia-help = Your hits leave more burning, poison, bleeding, cold and curse.
stat-dano_de_estados-help = Burning, poison and bleeding deal more.
stat-furia-help = Damage gained as you lose life: half of this at half life, and all of it at the last point.
stat-dano_de_aliados-help = Your summons, constructions and familiar deal more.
stat-curacion-help = Food, regeneration and all other healing give more life.
stat-esquiva-help = The chance that a blow misses you, up to { $dodge }.
stat-rebotes-help = Times that a straight shot leaps on to another enemy.
stat-atraviesa-help = Enemies that a straight shot goes through.
stat-duracion-help = Traps, clouds, pools and allies last longer.
stat-eco-help = The chance that a weapon attacks again at once, up to { $echo }.
stat-rata_dorada-help = A stage is more likely to have a golden rat, which is full of gold.
status-quema = Burning
status-quema-help = Part of the blow is dealt again, within a few seconds. It piles up.
status-veneno = Poisoned
status-veneno-help = Part of the blow is dealt again, slowly. It piles up.
status-sangrado = Bleeding
status-sangrado-help = Part of the blow is dealt again, slower than fire and faster than poison. It piles up.
status-frio = Cold
status-frio-help = Each charge slows by { $slows }, up to { $chills } charges. One thaws every second.
status-aturdimiento = Stunned
status-aturdimiento-help = It stands still. Elites recover sooner; Guardians and bosses are immune.
status-miedo = Fear
status-miedo-help = It runs from you. Guardians and bosses are immune.
status-encanto = Charmed
status-encanto-help = It fights for you. Only the horde can be charmed.
status-marca = Marked
status-marca-help = Every hit on it is critical.
status-maldicion = Curse
status-maldicion-help = Each charge makes it take { $curse } more damage, up to { $curses } charges.

# `-words` has the parts of a card's text that call for the term, in lower case, with | between.
term-sobrecarga = Overcharge
term-sobrecarga-words = tempered|cursed ·
term-sobrecarga-help = A lasting change to one weapon, earned at its levels { $overcharges }. A cursed one is stronger, at a price.
term-evolucion = Evolution
term-evolucion-words = evol
term-evolucion-help = With a weapon at level { $level } and its item, a chest offers the evolved weapon.
term-union = Union
term-union-words = union|joined
term-union-help = With both weapons at level { $level }, a chest offers to make them one, and frees a slot.
term-escudo = Shield
term-escudo-words = a shield
term-escudo-help = It stops one whole blow, however hard.
term-mezcla = Mixture
term-mezcla-words = mixture
term-mezcla-help = A potion that lands after one of another element.
term-elite = Elite
term-elite-words = elite
term-elite-help = A large enemy with a bar of life. Guardians and bosses count too.
term-horda = Horde
term-horda-words = the horde
term-horda-help = All the enemies that are not elites.
term-poder = % damage
term-poder-words = % damage
term-poder-help = On a weapon, 100% is that weapon's damage. Anywhere else it is { $might } damage, which grows { $growth } a level and with your Damage.
tag-help = A kind of weapon. Cards for a tag raise the damage of every weapon that has it.
tag-a_dos_manos-help = The weapon also attacks backwards, with { $two-handed } damage.
tag-de_cinto-help = The weapon is faster, with { $sidearm } damage. Your others gain { $beside-sidearm }.
tag-la_consentida-help = The weapon gains { $favourite } damage, and your others get { $beside-favourite }.
tag-bala_gorda-help = All its shots become one great one. A weapon with no shots hits far harder, and more slowly.

## The codex

codex-enemies = Enemies
codex-weapons = Weapons
codex-recipes = Recipes
codex-keywords = Words
codex-enemies-unknown = You have not met this one yet.
codex-weapons-unknown = You have not held this weapon yet.
codex-recipes-unknown = Hold its weapon to learn this recipe.
codex-figures = Base life { $life } · Touch { $damage } · { $speed } m/s
codex-flies = It flies over walls.
codex-haunts = It passes through walls.
codex-keeps-off = It keeps its distance.
codex-from-walls = It crawls out of the walls.
codex-deathless = Nothing hurts it.
codex-bug = It flees with loot, and soon sinks.
codex-brood = It is stone while its brood lives.
attack-slam = Slams the ground: back away.
attack-cleave = Cleaves ahead: get behind it.
attack-quake = Sends a ring: stay close, or far.
attack-charge = Charges: step aside.
attack-volley = Shoots: rock stops it.
attack-rain = Brings things down: keep moving.
attack-spokes = Strikes in lines: stand between.
attack-explode = Blows itself up: run.
attack-blink = Vanishes, and appears beside you.
attack-burrow = Bursts out where you stood.
attack-charm = Draws in whoever it calls.
attack-gust = Its gust sends you flying.
attack-raise = Raises more of the dead.

## Bosses, as they enter

enemy-golem_osarios-wakes = Every bone you have scattered crawls back.
enemy-abadesa-wakes = The weeping in the walls has found its mouth.
enemy-gusano_sangre-wakes = The vein you were digging was alive.
enemy-obispo_hueco-wakes = The mass begins. There is nobody under the mitre.
enemy-conde-wakes = He has been expecting you for seven years.
enemy-madre_piedra-wakes = She has counted her eggs.

## Results

origin-clase = Class powers
origin-aliados = Allies
origin-cartas = Legendary cards
origin-objetos = Items
origin-equipo = Equipment
origin-reliquias = Relics
origin-bendiciones = Blessings
origin-sigilos = Sigils
origin-entorno = Surroundings
harm-night = The Eternal Night
harm-lava = Lava
harm-bones = A falling bone
harm-explosion = An explosion
harm-firedamp = Firedamp
harm-glass = Falling glass
harm-roof = A cave-in
harm-blow = A stray blow
