## The Well

well-corazon_terco = Stubborn Heart
well-piel_de_plata = Silver Skin
well-aliento = Breath
well-brasa_interior = Inner Ember
well-pulso_febril = Fevered Pulse
well-ojo_de_halcon = Falcon’s Eye
well-mano_de_avaro = Miser’s Hand
well-ojo_de_minero = Miner’s Eye
well-pico_de_dragon = Dragon’s Pick
well-mente_clara = Clear Mind
well-tintura_madre = Mother Tincture
well-llaga_abierta = Open Sore
well-paso_de_cometa = Comet’s Stride
well-canto_de_almas = Soul Song
well-memoria_de_estrellas = Star Memory
well-favor_de_celia = Celia’s Favour
well-dados = Dice
well-tijeras = Shears
home-level = Level { $level } of { $levels }
home-rerolls = Card rerolls
home-discards = Discards
home-reroll = +1 card reroll
home-discard = +1 discard

## Mastery

home-mastery = Mastery { $level } of { $levels }
home-mastery-next = Level { $level }: { $boons }
home-mastery-full = Nothing is left to learn.
home-boon-title = the title “{ $name }”
home-boon-spec = the specialisation { $name }
home-boon-weapon = the weapon { $name }
home-untitled = No title yet
epithet-monarca-1 = Uncrowned Brow
epithet-monarca-2 = Voice of the Guard
epithet-monarca-3 = Crown of Ash
epithet-campesino-1 = Earthen Hands
epithet-campesino-2 = Terror of Weeds
epithet-campesino-3 = The Last Harvest
epithet-prisionero-1 = Loose Link
epithet-prisionero-2 = Gaoler’s Nightmare
epithet-prisionero-3 = The Unchained
epithet-caballero-1 = Dented Shield
epithet-caballero-2 = Walking Wall
epithet-caballero-3 = The Last Oath
epithet-cazador-1 = Sleepless Eye
epithet-cazador-2 = Shadow of the Stake
epithet-cazador-3 = What the Night Fears
epithet-herrero-1 = Sooty Arm
epithet-herrero-2 = Furnace Heart
epithet-herrero-3 = Anvil of Valdemora
epithet-alquimista-1 = Singed Eyebrows
epithet-alquimista-2 = Quicksilver Soul
epithet-alquimista-3 = The Great Work
epithet-sepulturero-1 = Shouldered Spade
epithet-sepulturero-2 = Friend of Bones
epithet-sepulturero-3 = The Last Spadeful
epithet-inquisidor-1 = Lighted Taper
epithet-inquisidor-2 = Scourge of Heretics
epithet-inquisidor-3 = Flame Without Doubt
epithet-verdugo-1 = Steady Hand
epithet-verdugo-2 = A Single Stroke
epithet-verdugo-3 = The Sentence
epithet-bruja-1 = Evil Eye
epithet-bruja-2 = Crow’s Tongue
epithet-bruja-3 = Moon of the Marsh
epithet-juglar-1 = Slack String
epithet-juglar-2 = Voice of the Wake
epithet-juglar-3 = The Song of Dawn

## Achievements

achievement-primera_campana = The First Toll
achievement-veterano = Weathered
achievement-topo = A Mole’s Life
achievement-boticario = Walking Apothecary
achievement-mil_tumbas = A Thousand Graves
achievement-iconoclasta = Iconoclast
achievement-cabezas_de_elite = Distinguished Heads
achievement-devoto = On Your Knees
achievement-rompecadenas = Chainbreaker
achievement-huesos_al_osario = Bones to the Ossuary
achievement-silencio_en_la_cripta = Silence in the Crypt
achievement-veta_seca = Dry Vein
achievement-ultima_misa = The Last Mass
achievement-amanecer = Almost Dawn
achievement-temerario = Hot Blood
achievement-sin_miedo = Fearless
achievement-tentar_al_diablo = Tempting the Devil
achievement-metamorfosis = Metamorphosis
achievement-dos_en_uno = Two in One
achievement-leyenda = Legend
achievement-gran_siega = The Great Reaping
achievement-manirroto = Spendthrift
achievement-saqueador = No Chest Left Shut
achievement-cargamento = A Fine Haul
achievement-primer_deseo = Three Wishes
achievement-pozo_sin_fondo = Bottomless Well
achievement-ofrenda = The Offering
achievement-ajuar = Grave Goods
achievement-ocho_sellos = The Eight Seals
achievement-maestro = A Life’s Trade
achievement-doce_caras = Twelve Faces
achievement-primera_puerta = The Threshold
achievement-lazo_primordial = The Primordial Bond
achievement-valdemora_entera = All of Valdemora
achievement-trato_hecho = It’s a Deal
achievement-a_prueba = Tried and True
achievement-lo_nunca_visto = Never Seen Before
achievement-la_procesion = The Procession
achievement-madre_de_piedra = Stone Mother
achievement-noche_larga = Long Night
achievement-noche_sin_fin = Night Without End
merit-biome = Defeat { $boss }
merit-procesion = Win the Procession
merit-cria = Defeat the Stone Mother
merit-peligro = Win at danger { $count }
merit-mutadores = Win with { $count } bad mutators
merit-minerales = Bring home { $count } minerals
merit-pozo = Buy { $count } levels at the Well
merit-piezas =
    { $count ->
        [one] Offer a piece of equipment to the Well
       *[other] Offer { $count } different pieces to the Well
    }
merit-sigilos = Gather { $count } sigils
merit-maestria = Take a class to mastery { $count }
merit-clases = Win with { $count } different classes
merit-puertas =
    { $count ->
        [one] Cross a Gate of the Night map
       *[other] Cross { $count } Gates of the Night map
    }
merit-metas = Meet { $count } goals of the Night map
merit-contratos =
    { $count ->
        [one] Win a contract
       *[other] Win { $count } contracts
    }
merit-pruebas = Pass { $count } mastery trials
merit-anomalias =
    { $count ->
        [one] Win an anomalous expedition
       *[other] Win { $count } different anomalous expeditions
    }
merit-infinito = Reach stage { $count } in endless
home-achievement = Achievement
home-opens = Opens: { $name }
home-ash = { $ash } ash
home-pay =
    { $points ->
        [one] { $ash } ash and 1 mastery point
       *[other] { $ash } ash and { $points } mastery points
    }

## Lifetime figures

figure-expeditions = Expeditions
figure-wins = Wins
figure-extractions = Extractions
figure-kills = Enemies killed
figure-elites = Elites killed
figure-walls = Rocks dug
figure-minerals = Minerals brought home
figure-gold-spent = Gold spent
figure-projectiles = Projectiles fired
figure-level = Highest level
figure-blow = Hardest blow
figure-endless = Endless record
figure-coins = House coins

## Why something is locked

locked-class = { $task } to open this class ({ $done }/{ $count }).
locked-spec = It opens at mastery { $level } of this class.
locked-biome = First win in: { $biomes }.
locked-danger = First win here at danger { $danger }.
locked-mode = Win an expedition to open this mode.
locked-sector = First cross the { $gate }.
locked-gate = First finish the sector’s other places.
locked-weapon-class = It is a weapon of the { $class }.
locked-weapon-mastery = It opens at mastery { $level } of the { $class }.
locked-weapon-place = It is won on the Night map: { $place }.
locked-weapon-achievement = It is won with the achievement “{ $name }”.
locked-points = It costs a mastery point: contracts and trials pay them.

## Contracts, trials and anomalies

quest-daily = Daily contract
quest-weekly = Weekly contract
quest-weapon = Weapon trial
quest-class = Class trial
quest-biome = Biome trial
home-where = { $biome } · Danger { $danger }
home-danger = Danger { $danger }
home-pays = Pays { $pay }
home-paid = Prize collected
home-honed = The weapon and its evolution gain { $share } damage for good
home-anomaly =
    { $points ->
        [one] Costs 1 mastery point
       *[other] Costs { $points } mastery points
    } · Ash ×{ $factor }

## What an expedition earned

news-class = New class
news-relic = New relic
news-weapon = New weapon
news-biome = New biome
news-danger = New danger
news-mode = New mode
news-sector = New sector
news-goal = Goal met
news-quest = Challenge won
news-piece = Offered to the Well
news-piece-level = Equipment of level { $level }
news-mastery = Mastery { $level }
news-well = Well of Souls
news-trophy = Trophy
news-record = New record
news-endless = Endless stage { $stage }

## The Night map

sector-afueras = The Outskirts
sector-afueras-about = What was left outside the wall: graves, mud, and a road that only goes down.
sector-subsuelo = The Underground
sector-subsuelo-about = Valdemora has more streets below than above, and all of them are lived in.
sector-santuario = The Sanctuary
sector-santuario-about = Here they prayed for the Veil. It has been burning since the first night.
sector-corte = The Count’s Court
sector-corte-about = The table is still laid. The host has let nobody leave.
place-camposanto = The Old Churchyard
place-camposanto-about = The gravedigger stopped filling the graves in. It wasn’t worth it.
place-pantano = The Marsh of the Drowned
place-pantano-about = It was a wheat field. The scarecrows still stick out, and not all are straw.
place-boca_del_osario = The Ossuary’s Mouth
place-boca_del_osario-about = Forty steps of bone, worn down by feet coming up.
place-puerta_de_los_cipreses = Cypress Gate
place-puerta_de_los_cipreses-about = Two black trees lean towards the same hole.
place-galeria_de_los_nichos = The Gallery of Niches
place-galeria_de_los_nichos-about = Ten thousand names on the wall, and not one tenant at home.
place-socavon = The Old Shaft
place-socavon-about = The last shift went in seven years ago. Nobody has rung them out.
place-aguas_negras = The Black Waters
place-aguas_negras-about = A river with no spring, reflecting stars that are gone.
place-veta_madre = The Mother Lode
place-veta_madre-about = Lay your hand on the rock. What you feel is a pulse.
place-puerta_de_la_grieta = Rift Gate
place-puerta_de_la_grieta-about = Here the Count struck the first blow of the pick. It is still ringing.
place-claustro = The Burnt Cloister
place-claustro-about = The monks keep their vow of silence. Not the other vows.
place-cripta_de_las_santas = The Saints’ Crypt
place-cripta_de_las_santas-about = The tombs are empty: the ladies have work upstairs.
place-campanario = The Belfry
place-campanario-about = The Bell came from here. What remains is the gap, and those who hate it.
place-puerta_del_escudo = Shield Gate
place-puerta_del_escudo-about = The Veil is so thin here that you can hear breathing on the other side.
place-jardin_de_las_novias = The Garden of Brides
place-jardin_de_las_novias-about = They all look like someone. None looks like her enough.
place-salon_del_banquete = The Banquet Hall
place-salon_del_banquete-about = A hundred places laid, and one chair that nobody may touch.
place-torre_del_astrologo = The Astrologer’s Tower
place-torre_del_astrologo-about = Every spyglass points at the same two stars.
place-puerta_del_trono = Throne Gate
place-puerta_del_trono-about = It has no bolt. For seven years it has waited for someone to knock.
home-goals = Goals: { $done } of { $count }
goal-finish = Finish it
goal-gate = Cross the Gate
goal-class = Win as { $class }
goal-class-monarca = the Monarch
goal-class-campesino = the Peasant
goal-class-prisionero = the Prisoner
goal-class-caballero = the Knight
goal-class-cazador = the Vampire Hunter
goal-class-herrero = the Blacksmith
goal-class-alquimista = the Alchemist
goal-class-sepulturero = the Gravedigger
goal-class-inquisidor = the Inquisitor
goal-class-verdugo = the Executioner
goal-class-bruja = the Witch
goal-class-juglar = the Minstrel
goal-no-downs = Win without falling
goal-minerals = Bring home { $count } minerals
goal-kills = Kill { $count } enemies
goal-elites = Kill { $count } elites
goal-walls = Dig { $count } rocks
goal-level = Reach level { $count }
goal-chests = Open { $count } chests
goal-blessings = Receive { $count } blessings
goal-relics = Gather { $count } relics
goal-evolutions =
    { $count ->
        [one] Evolve a weapon
       *[other] Evolve { $count } weapons
    }
goal-unions =
    { $count ->
        [one] Join two weapons
       *[other] Make { $count } unions
    }
goal-minutes = Win in under { $count } minutes
goal-thrift = Win spending no more than { $count } gold
goal-weapons = Win with { $count } weapons or fewer
goal-life = Win without dropping below { $count }% life

## The five scenes

speaker-sobreviviente = Survivor
speaker-acompanante = Another voice by the fire
speaker-lara = The Saint of Lara
speaker-conde = Count Sangrevil
speaker-nathgora = Nath’Gora
speaker-vaelthor = Vael’Thor

scene-constelacion = The Constellation of the Lovers
scene-constelacion-1 = Seven years without a dawn and you still look up. What do you expect to see?
scene-constelacion-2 = The Lovers. Those two, over the cypresses. My grandmother sowed by them. She said they were the only stars that never flicker.
scene-constelacion-3 = Well, they just flickered.
scene-constelacion-4 = Three times since you lit that fire. Don’t get up. I am dead, but the helpful kind.
scene-constelacion-5 = You’re the one in the church window. The one with the bell.
scene-constelacion-6 = The window flatters me. Listen: when Astra made the world, she wrapped it in a veil and closed it with a single knot. Those two stars are its ends.
scene-constelacion-7 = Someone is pulling the thread from below. This night that never ends is only what has come unstitched so far.
scene-constelacion-8 = And you come to us? There was an army. There were heroes.
scene-constelacion-9 = There were. You will meet them on the way. I want something else: people who know how to come back. Go down, and when you hear my bell, run.
scene-constelacion-10 = Put out the fire. No, leave it. Let there be somewhere to come back to.

scene-grieta = The Rift
scene-grieta-1 = This wind is coming out of the ground. And it smells of… nothing. I’ve never smelled nothing before.
scene-grieta-2 = Look at the bottom. There are stars down there, and they aren’t ours.
scene-grieta-3 = Lovely, are they not? They cost me eleven years and four hundred miners. The miners I got back.
scene-grieta-4 = Sangrevil. You had a castle, lands, the sun. What were you short of?
scene-grieta-5 = Her name was Celia. She died on a Tuesday, at dawn, while I was opening the curtains so that she could see the day. And the day came in regardless.
scene-grieta-6 = The dead pass beyond the Veil. So I found where it touches the ground, and I dug. I called through the rift. They all came. All but her.
scene-grieta-7 = The ones with no peace came, Count. She had hers.
scene-grieta-8 = Then I shall widen it until the whole sky fits through. And there will be no dawn until she is here to see it.
scene-grieta-9 = He’s gone. The worst of it is that I understand him.
scene-grieta-10 = So do I. Understand him on your way down.

scene-escudo = Why the Shield
scene-escudo-1 = I have touched the Veil, Saint. It’s warm. And my brother is on the other side, a hand’s breadth away. Give me one reason not to tear it myself.
scene-escudo-2 = What kind of goddess puts a wall between people and their dead?
scene-escudo-3 = I shouted the same at her, in worse words. Look at the back of the cloth. Do you see the dents? Every one was made from outside.
scene-escudo-4 = Astra had other worlds before. She left them open, so that nobody would have to say goodbye. And a soul, in the dark, can be seen from very far away.
scene-escudo-5 = What is left of those worlds you call stardust. On this one she spent all that she was: she unravelled herself, and wove the thread into a shield.
scene-escudo-6 = So that’s why she never answers. And the dead? Did she leave them outside?
scene-escudo-7 = The dead hold it up. Shoulder to shoulder, with their backs to us. Your brother is not far away: he is on watch. And each one the Count calls home leaves a gap.
scene-escudo-8 = A gap… yes. Just the size of an eye.
scene-escudo-9 = Saint. Who said that?
scene-escudo-10 = Keep walking. And do not answer it.

scene-panteones = The Other Pantheons
scene-panteones-1 = How small you are, close to. I am Nath’Gora, who remembers. Nine pantheons sleep in my belly, and not one has ever lost anybody again.
scene-panteones-2 = Because they are nobody now. I am Vael’Thor. I was the thunder of a world with three seas. I had forty gods for brothers. I am what she did not finish.
scene-panteones-3 = And you’ve come to help us?
scene-panteones-4 = I have come to burn you before she eats you. It is the help I wish I had been given.
scene-panteones-5 = Always so tender. All I did was whisper to a widower where to dig. I can do her voice, you know. I can do anyone you miss.
scene-panteones-6 = If you’re both so great, why are you still outside?
scene-panteones-7 = …There is a knot. I have undone suns with less trouble. I cannot find what it is made of.
scene-panteones-8 = We had walls, laws, prophecies. Nothing held for seven days. That has held for seven years. What have you got?
scene-panteones-9 = A shovel, mostly. Give us as far as the throne. If we fail, burn what you like.
scene-panteones-10 = You have just haggled with a god. I am proud, and a little dizzy.
scene-panteones-11 = As far as the throne. It is long since I had anything to wait for.

scene-lazo = The Primordial Bond
scene-lazo-1 = There it is. The Primordial Bond. Two threads, nothing more. I have cut them every night for seven years, and every night they are tied again. Who does it?
scene-lazo-2 = The voice that speaks to you through the rift isn’t Celia. I think you know that.
scene-lazo-3 = Since the first day. It never laughs at me. …But it was her voice.
scene-lazo-4 = The Lovers were not gods, Count. They were the first two who ever said “Go, I’ll wait for you.” Astra only borrowed the knot.
scene-lazo-5 = It is tied again whenever someone goes back for someone. A prisoner unchained. A fire left burning. You cut it, and these two mended it without knowing.
scene-lazo-6 = Someone is holding the other end. A woman with a green stone at her throat. She has never left her post.
scene-lazo-7 = She didn’t come because she was stopping up your rift. Seven years, all alone. Put down the shears and go and help her.
scene-lazo-8 = Stay, my love. One more cut and we shall be…
scene-lazo-9 = She never called me “my love”. She called me “you fool”. …Open the curtains when I have gone.
scene-lazo-10 = It is done. There are dead still to be put to bed, and the night will be slow to drain. But look: they have stopped flickering.
scene-lazo-11 = What’s that grey line, behind the cypresses?
scene-lazo-12 = Don’t scare it off. Let’s go home. We left the fire burning.
