## The HUD

action-sigil-1 = First sigil
action-sigil-2 = Second sigil
stage-tutorial = Tutorial
help-minerals-title = Minerals
help-minerals = They are spent at the Well of Souls. Those in gold are lost if you fall before reaching the bell.
doing-waiting-beside = Stay beside it to open it
hint-egg = Take the egg to the ossuary, in the middle of the map.
hint-hold = Hold for the compass. It costs { $share } of your life
hint-resumed = All is as you left it. Move to go on.
foe-warded = Stone: kill her brood ({ $brood })
banner-reliquary = The Reliquary appears
banner-egg = The gargoyles wake
banner-spare-egg = A spare egg: gold and souls
banner-unwarded = The stone falls! Now she bleeds
banner-candle = The last candle goes out for you
banner-trial-weapon = Weapon trial
banner-trial-class = Class trial
banner-trial-biome = Biome trial

## In a group

team-player = Player { $number }
team-dropped = Disconnected
team-gone = Left
hint-downed = You are down. A teammate can raise you by staying beside you.
hint-revive = Stay beside { $name } to raise them.
banner-downed = { $name } is down
banner-revived = { $name } is back up
banner-left = { $name } leaves the expedition
banner-rejoined = { $name } is back
halt-guest = { $name } lost the connection
halt-host = The connection to the room was lost
halt-waiting = The expedition waits for { $seconds } s.
halt-seeking = Looking for it for { $seconds } s…
halt-go-on = Go on without waiting. They can still come back.

## Pings and phrases

action-ping = Ping and phrases
help-ping = Tap to mark what you point at or face for the group. Hold, move towards a phrase and let go to say it.
refusal-too-soon = Wait a moment before signalling again
signal-from = { $name }: { $text }
signal-place = Here
phrase-help = Help!
phrase-yes = Yes
phrase-coming = On my way
phrase-thanks = Thanks
phrase-this-way = This way!
phrase-to-the-bell = To the bell!
phrase-wait = One moment
phrase-no = No

## The tutorial. `device` is keys, pad or touch.

lesson-moverse-title = Walk
lesson-moverse =
    { $device ->
        [touch] Drag a finger anywhere to walk. Go to the arrow.
        [pad] Walk with { $walk }. Go to the arrow.
       *[keys] Walk with { $walk }, or drag with the mouse. Go to the arrow.
    }
lesson-armas-title = Weapons attack on their own
lesson-armas = There is no aiming: get near the dead, without letting them touch you, and finish them all.
lesson-almas-title = Souls and upgrades
lesson-almas = Gather the souls. When the blue bar fills, you gain a level and choose an upgrade.
lesson-habilidad-title = Your ability
lesson-habilidad =
    { $device ->
        [touch] You are surrounded! Tap the large button to use your ability. It recharges by itself.
       *[keys] You are surrounded! Press { $ability } to use your ability. It recharges by itself.
    }
lesson-excavar-title = Dig
lesson-excavar = Walk into the wall to dig through it. When the horde closes in, that is your way out.
lesson-pulso-title = Astral vision
lesson-pulso =
    { $device ->
        [touch] Tap the eye to glimpse veins and prisoners through the rock. Each look costs { $life } life.
       *[keys] Press { $astral } to glimpse veins and prisoners through the rock. Each look costs { $life } life.
    }
lesson-brujula-title = The blood compass
lesson-brujula =
    { $device ->
        [touch] Hold the compass, and it points to the nearer objective. It takes { $share } of your life: keep it for when you are lost.
       *[keys] Hold { $sigil }, and the compass points to the nearer objective. It takes { $share } of your life: keep it for when you are lost.
    }
lesson-guardian-title = The bar and the Guardian
lesson-guardian = Time and the objective fill the bar at the top. When it is full, the Guardian wakes. Kill it, and keep off the red.
lesson-evolucion-title = Evolutions
lesson-evolucion = A weapon of level { $level }, with its item, evolves in a chest. You have just been given both: open the chest.
lesson-objetivo-title = The objective
lesson-objetivo = Every stage has one, written at the top. Stay beside each prisoner until the chains break.
lesson-campana-title = The bell
lesson-campana = It is the only way out: stay in its circle. This one waits for you; the others will not.
lesson-forja-title = The Forge
lesson-forja = Between stages, gold buys, iron improves weapons and blood overcharges them. Spend what you like, and go down.
