// The toy-box colours of the night, and what the cowboy and the cowgirl share.
let skin = #f7c49a
let leather = #9a5a2c
let gold = #ffcf45
let steel = #c4d0e2
let ink = #1b1230
let cyan = #45ecff
let red = #f0413c
let wood = #b9803f

// Five points and a radius of 1.
def star tone=gold depth=.35
  prism 0,0,0 depth 0,1 -.28,.39 -.95,.31 -.45,-.15 -.59,-.81 0,-.48 .59,-.81 .45,-.15 .95,.31 .28,.39 tone

// Sits on the origin.
def hat felt=leather band=red
  prism 0,.02,0 .035 -.29,-.4 -.13,-.48 .13,-.48 .29,-.4 .29,.4 .13,.5 -.13,.5 -.29,.4 felt rot=90,0,0
  prism .28,.017,0 .035 0,-.405 .16,-.31 .25,-.13 .25,.13 .16,.31 0,.405 felt*1.04 rot=90,0,32 mirror
  lathe 0,0,0 .27,.03 .235,.28 .18,.35 .09,.33 0,.27 felt*1.08 sides=8 scale=1,1,1.1
  cylinder 0,.035,0 0,.11,0 .28 .27 band sides=8 scale=1,1,1.1
  use star scale=.065 at=0,.085,.315

// Stands on the origin.
def boot tone=#6b3a1e
  cylinder 0,.06,0 0,.27,0 .1 .125 tone sides=6
  box 0,.075,.06 .19,.11,.32 tone round=.04
  box 0,.015,.06 .195,.03,.32 tone*.5

// The grip is on the origin and the barrel points to +Z.
def revolver long=.3
  box 0,-.03,-.02 .06,.17,.08 #fff1d2 rot=18,0,0
  box 0,.085,.05 .055,.1,.2 steel*.75
  cylinder 0,.09,.03 0,.09,.14 .062 steel sides=6
  cylinder 0,.11,.14 0,.11,.14+long .033 steel sides=6
  box 0,.15,.11+long .014,.035,.035 gold
  box 0,.15,-.06 .02,.06,.03 steel*.6 rot=-35,0,0
