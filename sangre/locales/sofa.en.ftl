## Several players at one machine

title-sofa = Same screen
sofa-join = Press { $buttons } to join
sofa-or = or
sofa-plug-in = Plug in another gamepad to join
sofa-menu-keys = { $accept }: yes · { $back }: back
sofa-status-alone = You need company: on a gamepad, or on the other half of the keyboard.
sofa-status-others = Waiting for everyone to be ready.
sofa-status-descend = Everyone is ready. The first player gives the word to descend.
sofa-status-closing = Go back once more to break up the group.

sofa-who = Who is playing?
sofa-as-guest = Play as a guest
sofa-profile-help = You go down with what this profile has, and it keeps what you earn.
sofa-guest-help = You go down with the basics, and keep nothing. Profiles are made in the games room.
sofa-guest-keeps-nothing = You played as a guest, so nothing is kept.
refusal-profile-taken = That profile is already playing
refusal-not-ready = Not enough players are ready

sofa-mastery = Mastery { $level }
sofa-kit = Kit
sofa-kit-help = Choose which sigils and which of the Well's equipment you take.
sofa-plan = Expedition
sofa-plan-help = The biome, the danger and the mode, among those that the first player has opened.
sofa-night = The Night map
sofa-night-help = Go down together to a place on the first player's map.
sofa-challenges = Challenges
sofa-challenges-help = Go down together for a contract, a trial or an anomaly.
sofa-well = Well
sofa-well-help = Upgrades and sigils for the first player.

sofa-keys = Your controls
sofa-key = { $action }: { $key }
sofa-walk = Walk
sofa-arrows = arrows
sofa-hint = Weapons aim and attack by themselves. Push a wall to dig it.
sofa-tether = The group can spread out no further.
sofa-down = Down
