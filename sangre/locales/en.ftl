## The room and the launcher's menus

title = Sangre y Ceniza
tagline = Dig, outlast the horde and leave alive by the bell.
trophy-1 = Leave by the bell
trophy-2 = Win an expedition
trophy-3 = Win at danger 3 or more
record-wins = Expeditions won
record-stage = Furthest stage
record-danger = Highest danger won
record-endless = Deepest endless stage
record-bosses = Bosses felled
record-achievements = Achievements
touch-help = Drag anywhere to walk and dig, and tap a thing to take or open it from afar. The large medal is your ability, the eye your astral vision and the flame a flare.
standing-new = Nobody has gone down yet
standing = Best stage: { $stage } · Wins: { $wins } · Coins: { $coins }
action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-ability = Ability
action-astral = Astral vision
action-flare = Flare
action-map = Map
option-damage-numbers = Damage numbers
option-own-effects = Your own effects (%)

## Title

title-begin = Begin
title-skip = I know how to play
title-resume = Resume stage { $stage }
title-descend = Expedition
title-night = The Night map
title-group = Play together
title-well = Well
title-well-help = Turn ash and minerals into lasting upgrades, and buy sigils.
title-achievements = Deeds
title-achievements-help = What you have achieved, the relics still to open, and your figures.
title-challenges = Challenges
title-challenges-help = The daily and the weekly contract, trials and anomalous expeditions.
title-refuge = Refuge
title-refuge-help = Three pastimes by the fire, between one descent and the next.
title-codex = Codex
title-codex-help = The enemies, weapons and recipes that you have met, and what each word on a card means.
title-tutorial = Tutorial
title-story = Story
title-options = Options
title-leave = Leave
ash = Ash
ash-help = Every stage cleared pays it. It is spent at the Well of Souls.
points = Mastery points
points-help = Contracts and trials pay them. An anomalous expedition costs one.
coins = Coins
coins-help = One for each bell, and more for a win. The room shows them.
achieved = Achievement won!
story-title = The Eternal Night
story =
    The Eternal Night fell on the kingdom of Valdemora. Count Sangrevil woke the dead and hid in his castle, under layers of ruins, catacombs and mines.

    Up to four survivors go down, level by level, to recover the Blood Relics that keep the night alive.

    There is one way out: the Extraction Bell. It waits for no one.
go-on = Continue
back = Back

## Before going down

plan-survivor = Who goes
plan-descent = Expedition
plan-go = Go down
plan-choose = Choose
plan-summary = { $biome } · Danger { $danger } · Pays { $reward }%
plan-mastery = Mastery { $level } · { $rank }
plan-mode = Mode
plan-biome = Biome
plan-rich-in = Rich in: { $minerals }.
plan-mutators = Mutators
plan-mutators-from = They are chosen from danger { $danger }.
plan-sigils = Sigils
plan-sigil-locked = It is bought at the Well of Souls.
plan-pieces = Well equipment
plan-no-pieces = After leaving by the bell, offer the Well a piece.
plan-chosen = { $count ->
    [0] None
   *[other] { $count } chosen
    }
body-man = He
body-woman = She
endless-record = { $stage ->
    [0] No record
   *[other] Record: stage { $stage }
    }
danger = Danger
danger-level = Danger { $danger }
danger-1 = Dusk
danger-2 = Nightfall
danger-3 = Midnight
danger-4 = Red moon
danger-5 = Eternal Night

## The Well

well-title = Well of Souls
well-upgrades = Upgrades
well-upgrades-help = Each level costs ash and a mineral, and lasts for all your expeditions. Minerals are dug, and brought home by the bell.
well-sigils = Sigils
well-sigils-help = Tools that take no weapon's place. Two are carried: press one of yours to take it or leave it.
well-pieces = Equipment
well-pieces-help = The Well keeps what you offer it. Press a piece to go down wearing it.
well-no-pieces = The Well is empty. On leaving by the bell you may offer it a piece of equipment, which is then yours for good.
well-paid-in = It takes { $mineral }.
well-complete = Complete
well-carried = Carried
well-owned = Stored
well-found-in = Plentiful in: { $biomes }.
piece-level = Well equipment: level { $level }
merchant = The border merchant
merchant-give = Give 2
merchant-get = Get 1
merchant-trade = Trade
offering = Offer to the Well
offering-help = Give up a piece of equipment, so that you can always go down with it.
offering-forge = One piece an expedition. You take it off now, and can go down with it ever after.
offering-won = One piece an expedition. You can go down with it ever after.
offering-had = The Well has one as good.

## Logros

achievements-all = Deeds
achievements-relics = Relics
achievements-relics-help = A relic is never found until you have met its milestone.
achievements-figures = Figures
achievements-summary = Deeds
achievements-summary-help = For every eight deeds, the Well's equipment gains a level of +8%, up to five.

## The Night map

night-goals = Goals
night-goals-help = Each place has three, and each pays ash once. Finishing a sector's places opens its Gate.
night-go = Set out
night-scenes = Scenes
night-prize = Prize: { $weapon }
night-prize-won = Now yours: { $weapon }
scene-skip = Skip

## Desafíos

challenges-contracts = Contracts
challenges-trials = Trials
challenges-anomalies = Anomalies
contract-accept = Accept
contract-days-left = Changes in { $days } d { $hours } h
contract-hours-left = Changes in { $hours } h { $minutes } min
contract-you = You
contract-won = Won
contract-untried = Not tried
contract-stage = Stage { $stage }
contract-paid = Paid
trials-weapon = Weapons
trials-weapon-help = Three stages with one weapon alone. A win makes it stronger for good.
trials-class = Classes
trials-class-help = Five stages as one class, with no healing.
trials-biome = Biomes
trials-biome-help = Ten stages in one biome, with its boss in the fifth and the tenth.
anomalies-terms = Each costs one mastery point and pays double ash.
quest-won = Passed

## In a stage

stage = Stage { $stage }
stage-of = Stage { $stage }/{ $stages }
level-short = Lv. { $level }
goal-failed = Failed
impatience = Impatience { $points }
bell-countdown = To the bell! { $seconds } s
bell-leaving = Stay in the circle…
banner-wave = A wave is coming!
banner-guardian = The Guardian wakes
banner-custodian = A custodian leaves its sepulchre
banner-phase = Its fury grows!
banner-bell = The Extraction Bell comes down
banner-objective = Objective complete
banner-secondary = Errand complete
banner-cart = The cart has broken
banner-impatience = The horde grows impatient
hint-walk = Walk with { $keys }.
hint-drag = Drag to walk.
hint-dig = Your weapons attack by themselves. Push against a wall to dig it.
help-astral = Pay with life and see through the rock: veins, loot and the objective.
help-secondary = The secondary objective. You can go on without it, but it pays gold and blood.
help-map = Tap it to make it large, or small again.
help-flare = Throw it ahead to light the way for a while.
doing-praying = Praying…
doing-opening = Opening…
doing-freeing = Freeing…
doing-unsealing = Breaking the seal…
doing-charging = Ringing…
doing-escorting = Escorting…
doing-blocked = Clear the rails!
doing-waiting = Stay beside it and defend it
legend-iron = Iron
legend-gold = Gold
legend-blood = Blood
legend-egg = Egg
legend-objective = Objective
legend-site = Sacred
legend-loot = Loot
legend-bell = Bell

## Cards

cards-level = Level { $level }
cards-overcharge = Overcharge: { $weapon }
cards-chest = A chest
cards-equipment = Equipment
cards-relic = A relic
cards-blessing = A blessing
cards-countdown = You can neither harm nor be harmed. In { $seconds } s you get the first.
cards-pass = Leave it
cards-hint = Choose a card, a weapon or a stat to read about it.
reroll = Reroll ({ $left })
discard = Discard ({ $left })

## The Forge

forge-title = The Forge
counter-armourer = Armourer
counter-objects = Items
counter-character = Character
forge-hint = Gold buys weapons and items, black iron improves weapons, and blood overcharges them.
forge-rest = +{ $share } % from resting
forge-ready = Go down
forge-waiting = Waiting…
forge-is-ready = You are ready
forge-awaited = Waiting for { $names }.
forge-sold = Yours
forge-renew = Renew
forge-renew-help = Changes the offers of all three counters, but for locked ones. It costs more each time.
forge-lock = Lock
forge-lock-help = A locked offer stays when the others are renewed.
forge-anvil = Anvil
forge-anvil-help = Raises the weapon one level
forge-altar = Altar
forge-altar-help = Gives the weapon its next overcharge early
forge-heal = Heal
forge-heal-help = Restores half of maximum life. It costs more each time.
forge-reroll = Dice ({ $left })
forge-reroll-help = They reroll the cards of a level.
forge-discard = Shears ({ $left })
forge-discard-help = They discard a card, which stays out for the rest of the expedition.
forge-sell = Sell
forge-work = Anvil and altar
forge-services = Services
forge-nothing = You own no items yet.
forge-sell-for = { $object }: sells for { $gold } gold

## Results

ending-won = The night gives way
ending-fell = You have fallen
ending-missed = The bell left without you
ending-abandoned = Expedition abandoned
ending-tutorial = Now you know the way
results-summary = Summary
results-damage = Damage
results-minerals = Minerals brought home
results-news = Newly earned: { $count }
results-near = Within reach
results-killer = Slain by: { $name }
results-room = Back to the lobby
reward-points = Points
tally-projectiles = Projectiles
share = { $share }%
results-overview = Stage { $stage } · Danger { $danger } · Level { $level } · { $time }
results-weapons = Damage dealt, by source
results-reward = Reward
results-again = Go down again
results-title = Back to camp
reward-mastery = Mastery
tally-kills = Enemies
tally-elites = Elites
tally-dealt = Damage dealt
tally-taken = Damage taken
tally-walls = Walls
tally-minerals = Minerals
tally-gold = Gold found
tally-spent = Gold spent

## Pause

pause-page = The expedition
pause-stats = Stats
pause-weapons = Weapons
pause-objects = Items
pause-recipes = Recipes
pause-nothing = You carry no items or relics yet.
stats-hint = Choose a stat to read what it does.
suspend = Save and leave
abandon = Abandon the expedition
give-up-title = Abandon the expedition?
give-up = It ends here and cannot be resumed. You are paid for what you have done so far.
give-up-host = It ends here for the whole group. Everyone is paid for what they have done so far.
give-up-accept = Abandon
buy = Buy
price = Price: { $price }
sells-for = Sells for { $price }
