## The refuge

refuge = The Refuge
refuge-blurb = The Night does not reach here. Only pride is at stake.
refuge-yours = Your record
refuge-best = Your record: { $best }
refuge-record = New record!
refuge-record-kept = It is carved into the beam.
refuge-seconds = { $seconds }.{ $tenths } s
refuge-again = Play again
refuge-leave = Refuge

## Patear el barril

refuge-barrel = Kick the Barrel
refuge-barrel-about = Topple skulls among the pillars. Each bounce makes them worth more, up to 4.
refuge-barrel-unit = points
refuge-barrel-over = Out of kicks
refuge-barrel-touch = Touch anywhere, pull back and let go.
refuge-barrel-keys = Press anywhere, pull back and let go. Or aim with { $left }/{ $right } and set the force with { $up }/{ $down }.
refuge-barrel-pad = Left and right aim. Up and down set the force.
refuge-kick = Kick
refuge-kicks =
    { $left ->
        [0] last kick
        [one] 1 kick left
       *[other] { $left } kicks left
    }
refuge-cleared = All down! +2 kicks

## La taberna

refuge-tavern = The Tavern
refuge-tavern-about = Twenty-one with dice against the innkeeper, for pretend ash.
refuge-tavern-unit = pretend ash
refuge-tavern-rules = Get near 21 without going over: exactly 21 pays double. The innkeeper draws until 17. The record is your fullest purse.
refuge-innkeeper = Innkeeper
refuge-you = You
refuge-all-in = All in
refuge-throw = Another die
refuge-stand = Stand
refuge-stake-asked = What is your stake?
refuge-stake = Stake: { $stake }
refuge-risk = Stake: { $stake } · Risk: { $faces } in 6
refuge-verdict-twenty-one = Twenty-one! It pays double
refuge-verdict-higher = You win the hand
refuge-verdict-innkeeper-bust = The innkeeper goes over!
refuge-verdict-tie = A tie
refuge-verdict-lower = The innkeeper wins
refuge-verdict-bust = You went over
refuge-says-welcome = Sit down. The dice are bone; do not ask whose.
refuge-says-safe = That scares nobody. Throw another.
refuge-says-risky = One more? Your hand is shaking…
refuge-says-mine = My turn. Watch and learn.
refuge-says-twenty-one = By the Count's beard! Take double.
refuge-says-higher = Beginner's luck. Another?
refuge-says-innkeeper-bust = This table wobbles!
refuge-says-tie = Neither yours nor mine. Take it back.
refuge-says-lower = The house thanks you for your visit.
refuge-says-bust = Greed, my child, greed.
refuge-says-lent = Not a speck left? I will lend you 50. Pay me back at dawn.

## La campana de práctica

refuge-bells = The Practice Bell
refuge-bells-about = Dodge the falling bells and the rolling skulls. The shadow warns you.
refuge-bells-unit = on your feet
refuge-bells-over = Dong!
refuge-bells-touch = Drag to run. The button dashes through anything.
refuge-bells-keys = Run with { $walk }. { $dash } dashes through anything.
refuge-run = Run!
refuge-grazed = By a hair!
