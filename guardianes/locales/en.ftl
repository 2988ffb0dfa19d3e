## In the room

title = Guardianes de la Noche
tagline = One cowboy, one revolver and five waves of aliens. Keep them off her.
trophy-1 = Clear the first three waves with the girl unhurt
trophy-2 = Survive the five waves
trophy-3 = Earn all three stars and reach wave 15 of the Endless Night
standing-new = No wins yet
standing-won = { $stars } of 3 stars · { $time }
standing-endless = { $stars } of 3 stars · { $time } · wave { $wave }

action-forward = Forward
action-back = Back
action-left = Left
action-right = Right
action-fire = Fire
action-dash = Dash (upgrade)
action-build = Place barricade (upgrade)
action-turn-left = Camera left
action-turn-right = Camera right
option-turn-speed = Camera speed
option-find-girl = Camera looks for the girl

## Title

logo-top = GUARDIANES
logo-bottom = DE LA NOCHE
play = PLAY
play-new = Protect the girl for 5 waves
play-best = Best time: { $time }
endless = ENDLESS NIGHT
endless-locked = Opens with your first win
endless-new = New aliens, upgrades and no dawn
endless-best = Best wave: { $wave }
leave = LEAVE
seconds = { $seconds } s

## HUD

hud-title = GUARDIANES DE LA NOCHE
hud-goal = Protect the girl for { $waves } waves
hud-goal-endless = Endless Night
hud-goal-record = Endless Night · best: wave { $wave }
hud-wave = Wave: { $wave }/{ $waves }
hud-wave-endless = Wave: { $wave }
hud-aliens = Aliens: { $count }
hud-life = Life: { $life }
hud-boss = ALIEN BOSS
hint = { $walk } to move · { $fire } or FIRE to attack
hint-default-keys = WASD / arrows
hint-touch = Joystick to move · FIRE to attack
button-fire = FIRE

message-first-wave = Wave 1! Protect the girl
message-wave = Wave { $wave }: here come the aliens!
message-cleared = Wave cleared. Next: { $next }
tip-camera = Turn the camera with { $left } and { $right }, or by dragging the mouse
tip-camera-gamepad = Turn the camera with the right stick
tip-camera-touch = Drag on the right half to look round
tip-runner = Runner! Step out of its lane
tip-armoured = Shield! Go round and shoot it from the side
tip-spitter = Spitter! It attacks from afar: go and get it
tip-tougher = Aliens now take { $extra ->
        [1] one more shot
       *[other] { $extra } more shots
    }
tip-heart = The girl gets life back
tip-bullets = Rapid fire!
tip-snowflake = Aliens frozen!

## Endings

victory = Victory!
victory-text = You both survived the five waves.
defeat = They got the girl
wave-reached = Wave reached: { $wave }
aliens-defeated = Aliens defeated: { $count }
time-taken = Time: { $time }
star-win = Victory
star-unhurt = Girl unhurt
star-par = Unhurt and under { $seconds } s
new-record = New record!
endless-opened = The Endless Night is open!
again = PLAY AGAIN
to-title = MENU

## Cards. $worth is the upgrade's number at the level on offer.

cards-title = Pick an upgrade
card-new = NEW
card-level = LEVEL { $level }
pause-page = Upgrades
upgrade-dash = Dash
upgrade-dash-about = { $dash }: rush forward and trample aliens. Every { $worth } s.
upgrade-ricochet = Ricochet
upgrade-ricochet-about = Each shot jumps to { $count ->
        [1] another alien nearby.
       *[other] { $count } more aliens nearby.
    }
upgrade-barricade = Barricade
upgrade-barricade-about = { $build }: plant a decoy that keeps them busy. { $worth } a wave.
upgrade-first_aid = First aid
upgrade-first_aid-about = Stay beside the girl to heal her: { $worth } life a wave.
upgrade-spurs = Spurs
upgrade-spurs-about = While you run, you fire { $worth }% faster.
upgrade-long_barrel = Long barrel
upgrade-long_barrel-about = The revolver reaches { $count ->
        [1] one pace farther.
       *[other] { $count } paces farther.
    }
upgrade-dynamite = Dynamite
upgrade-dynamite-about = One alien in { $worth } blows up as it falls, and hurts its neighbours.
upgrade-lasso = Lasso
upgrade-lasso-about = Aliens near you walk { $worth }% slower.
upgrade-magnet = Magnet
upgrade-magnet-about = Pickups fly to you from { $worth } paces away.
upgrade-slingshot = Slingshot
upgrade-slingshot-about = The girl fights back: { $worth } stones every 10 s.
upgrade-point_blank = Point blank
upgrade-point_blank-about = Within { $worth } paces you do double damage and pierce shields.
upgrade-boots = Swift boots
upgrade-boots-about = You run { $worth }% faster.
its-button = Its button

## Questions

give-up-title = Give up this night?
give-up = The night ends here. The records that you have set are kept.
give-up-accept = Give up
