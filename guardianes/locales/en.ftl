## In the room

title = Guardianes de la Noche
tagline = One cowboy, one revolver and ten nights of aliens. Keep them off her.
trophy-1 = Win the first three of the ten nights
trophy-2 = Bring down the mothership in the tenth night
trophy-3 = Earn 25 stars in the ten nights and reach wave 15 of the Endless Night
record-stars = Stars in the ten nights
record-wave = Best endless wave
record-score = Best endless score
record-wins = Wins of the five waves
record-time = Fastest five waves
record-night = Fastest night { $night }
touch-help = Walk with a thumb on the left half, and drag on the right half to turn the camera. Hold the large button to keep firing. The dash and the barricade get buttons once you have them.
standing-new = No wins yet
standing-won = { $stars } of 3 stars · { $time }
standing-endless = { $stars } of 3 stars · { $time } · wave { $wave }
standing-nights = { $nights } of 10 nights · { $stars } of 30 stars
standing-nights-endless = { $nights } of 10 nights · { $stars } of 30 stars · wave { $wave }

about-fire = Hold it to keep firing at the nearest alien.
about-dash = Charge ahead and bowl aliens over. The ring shows when it is ready again.
about-build = Tap to put up a barricade. The number is how many you have left.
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
endless-locked = Opens with a win
endless-new = Cards, twists and no dawn
endless-best = Best wave: { $wave }
leave = LEAVE
options = OPTIONS
seconds = { $seconds } s
nights = TEN NIGHTS
nights-new = New ground, new aliens and their bosses
nights-stars = { $stars } of 30 stars
daily = TODAY'S NIGHT
daily-new = The same for everyone
daily-best = Best today: { $score }

## The ten nights

night-title = Night { $number }: { $name }
night-unplayed = Not won yet
night-locked = Win night { $number } first
start = START
night-1 = The Corral
night-1-idea = Cubes stop your shots. Watch where the aliens beam in, and meet them at the gap.
night-1-feat = She is never hurt
night-1-count = Wounds
night-2 = Stampede
night-2-idea = Whatever charges at you can crash. Get behind a cube, and let it come.
night-2-feat = Cause { $count } crashes
night-2-count = Crashes
night-3 = The Powder Store
night-3-idea = Run into a keg to kick it at the aliens ahead. No shield stops its blast.
night-3-feat = Blow up { $count } aliens with kegs
night-3-count = Blown up
night-4 = The Abduction
night-4-idea = Saucers come for her. Shoot them down before they carry her to the rim.
night-4-feat = She is carried for { $count } s at most
night-4-count = Carried
night-5 = Crossfire
night-5-idea = Snipers knock you down from any distance. Run from cube to cube.
night-5-feat = Be knocked down { $count } times at most
night-5-count = Falls
night-6 = The Burrows
night-6-idea = Moles dig under everything, and no shot reaches them. Cut them off and stamp on them.
night-6-feat = Stamp on { $count } moles before they bite
night-6-count = Stamped
night-7 = Blackout
night-7-idea = You can shoot only what is lit. Run past the lanterns to keep them burning.
night-7-feat = Defeat { $count } aliens by lantern light
night-7-count = In the light
night-8 = Shooting Stars
night-8-idea = She follows you. Lead her out of each circle, and let the aliens walk into it.
night-8-feat = Lure { $count } aliens under meteors
night-8-count = Flattened
night-9 = The Nests
night-9-idea = The nests hatch until they are destroyed. Leave her, go round the walls, and hurry back.
night-9-feat = Let nests hatch { $count } times at most
night-9-count = Broods
night-10 = The Mothership
night-10-idea = Everything comes at once, and then their ship. Bring it down, and the sun will rise.
night-10-feat = Be knocked down { $count } times at most
night-10-count = Falls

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
tip-spitter = Spitter! Get close, until it is inside your ring
tip-tougher = Aliens now take { $extra ->
        [1] one more shot
       *[other] { $extra } more shots
    }
tip-heart = The girl gets life back
tip-bullets = Rapid fire!
tip-snowflake = Aliens frozen!
hud-goal-daily = Today's Night
hud-bull = THE BULL
hud-eye = THE EYE
hud-mothership = THE MOTHERSHIP
hud-feat-least = { $what }: { $done }/{ $count }
hud-feat-most = { $what }: { $done } (max. { $count })
message-twist = Twist: { $name }
tip-saucer = Saucer! Wait for its beam, then shoot it from underneath
tip-sniper = Sniper! Put a cube between you before it fires
tip-mole = Mole! Run over its mound to bring it up
tip-nest = Nest! It hatches aliens until you destroy it
alert-saucer = It has her! Get under it and fire
alert-leap = It leaps! Get out of the circle
alert-charge = It charges! Get out of its lane
alert-glare = Its glare! Hide behind a cube
alert-bombs = Bombs! Run, and lead them away from her
alert-summon = It calls for help!
alert-open = Now! Fire!
alert-king = It leaps on you: keep away from her
alert-bull = Armoured: make it crash into a cube
alert-eye = Armoured: it opens after its glare

## Endings

victory = Victory!
victory-text = You both survived the five waves.
defeat = They got the girl
given-up = Night given up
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
dawn = Dawn!
dawn-text = The ship has fallen, and the aliens are gone.
abducted = They carried her off
score = Score: { $score }
endless-records = Best: wave { $wave } · { $score } points
star-life = End with { $life } life or more
next-night = NEXT NIGHT
retry-wave = RETRY WAVE, FOR ONE STAR
to-nights = NIGHTS
to-endless = ENDLESS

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
cards-slots = Slots: { $used }/{ $slots } · A pair evolves at level { $level }
cards-twist = Next comes a twist: { $name }
card-partner = { $rank } · pairs with { $name }
card-partner-owned = { $rank } · pairs with YOUR { $name }
card-evolution = EVOLUTION
card-prize = ONE USE
evolution-comet = Comet
evolution-comet-about = Every dash ends in a blast. Frees a slot.
evolution-silver_bullet = Silver bullet
evolution-silver_bullet-about = Ricochets go far, through shields and cubes. Frees a slot.
evolution-whirlwind = Whirlwind
evolution-whirlwind-about = While you run, each shot hits a second alien. Frees a slot.
evolution-sentry = Sentry
evolution-sentry-about = Your barricades throw stones. Frees a slot.
evolution-angel = Guardian angel
evolution-angel-about = You heal her from afar, and with every pickup. Frees a slot.
evolution-rodeo = Rodeo
evolution-rodeo-about = The lasso cracks, and hurts and dazes all inside it. Frees a slot.
prize-heart = Big heart
prize-heart-about = The girl gets { $life } life back.
prize-bullets = Bandolier
prize-bullets-about = Rapid fire for { $frenzy } s.
prize-snowflake = Frost
prize-snowflake-about = The next wave starts frozen for { $freeze } s.

## Two players

to-lobby = 2 PLAYERS
to-lobby-pair = PLAYERS: 2
lobby-title = Two players
lobby-about = Every mode can be played by two, against larger waves. If one is knocked down, the other helps him up.
lobby-join = Press { $buttons } to join
lobby-join-pad = or a button on another gamepad
lobby-leave = { $button } to leave
lobby-back = BACK
lobby-ready = READY
lobby-alone = PLAY ALONE
player = PLAYER { $number }
hint-seat = { $walk } · { $fire } fires
hint-seat-touch = Joystick · FIRE
hint-seat-empty = Plug in a gamepad
hint-arrows = Arrows
seat-fallen = Down! Wait for your partner
seat-rescue = Go and help your partner up!
hand-pick = { $player } · { $button } picks
hand-ready = Ready!
hand-waiting = Your partner is still choosing
victory-text-pair = All three of you survived the five waves.
rescues = Rescues: { $count }

## Questions

give-up-title = Give up this night?
give-up = The night ends here. The records that you have set are kept.
give-up-accept = Give up
