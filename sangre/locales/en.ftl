## The room and the launcher's menus

title = Sangre y Ceniza
tagline = Dig, outlast the horde and leave alive by the bell.
trophy-1 = Leave by the bell
trophy-2 = Win an expedition
trophy-3 = Win at danger 3 or more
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

## Title

title-descend = Expedition
title-story = The story
title-leave = Leave
title-tally = Ash: { $ash } · Coins: { $coins } · Wins: { $wins }
story-title = The Eternal Night
story =
    The Eternal Night fell on the kingdom of Valdemora. Count Sangrevil woke the dead and hid in his castle, under layers of ruins, catacombs and mines.

    Up to four survivors go down, level by level, to recover the Blood Relics that keep the night alive.

    There is one way out: the Extraction Bell. It waits for no one.
go-on = Continue
back = Back

## Before going down

plan-title = Who goes down?
plan-go = Go down
body-man = He
body-woman = She
mutators = Mutators ({ $count })
biome-locked = First win in: { $biomes }
danger = Danger
danger-locked = Win here at danger { $danger } to open it.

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
banner-boss = The lord of this place rises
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
cards-pass = Leave it
reroll = Reroll ({ $left })
discard = Discard ({ $left })

## The Forge

forge-title = The Forge
counter-armourer = Armourer
counter-objects = Objects
counter-character = Character
forge-hint = Gold buys weapons and objects, black iron improves weapons, and blood overcharges them.
forge-rest = +{ $share } % from resting
forge-ready = Go down
forge-waiting = Waiting…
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
forge-nothing = You own no objects yet.
forge-sell-for = { $object }: sells for { $gold } gold
forge-sell-sure = Press again to sell { $object } for { $gold } gold

## Results

ending-won = The night gives way
ending-fell = You have fallen
ending-missed = The bell left without you
ending-abandoned = Expedition abandoned
results-overview = Stage { $stage } · Danger { $danger } · Level { $level } · { $time }
results-weapons = Damage by weapon
results-reward = Reward
results-danger = Danger { $danger } opens
results-trophy = Trophy: { $name }
results-again = Again
results-title = To the camp
reward-ash = Ash
reward-mastery = Mastery
reward-coins = Coins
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
pause-objects = Objects
pause-recipes = Recipes
pause-nothing = You carry no objects or relics yet.
abandon = Abandon the expedition
abandon-sure = Sure? Press again
