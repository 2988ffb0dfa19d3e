// Orange and red are kept for the jet's temperature.
let navy = #1c3c78
let blue = #2488dc
let teal = #22b8b0
let lemon = #ffe95a
let snow = #f6fbff
let steel = #b4c6d6
let slate = #55708e
let lilac = #a98cf0
