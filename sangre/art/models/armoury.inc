// Pieces that weapons, shots and allies share. They stand along Y and face +Z.
include palette.inc

def shaft low=-.25 high=.5 tone=wood
  cylinder 0,low,0 0,high,0 .026 tone*.9 to=tone*1.3 sides=6

def wrap low=-.07 high=.07
  cylinder 0,low,0 0,high,0 .032 leather*.8 sides=6

// Double-edged, with a ridge down the middle.
def blade from=.1 long=.6 wide=.06 tone=steel
  lathe 0,from,0 wide,0 wide*.85,long*.82 0,long tone*.85 to=tone*1.2 sides=4 scale=1,1,.3

def links count=3
  for i count
    torus 0,i*.075,0 .036 .013 iron*1.2 scale=1,1,1.35 rot=90,i*90+20,0

def flame
  lathe 0,0,0 .4,0 .62,.35 .45,.9 0,1.8 #ffd24a to=#f0401a sides=6 glow
  cone .3,.4,0 .65,1.3,0 .25 ember sides=4 glow
  lathe 0,.05,.32 .2,0 .34,.25 0,.95 #fff3b0 sides=4 glow

def caltrop tone=iron
  cone 0,0,0 0,1,0 .24 tone to=steel*1.1 sides=4
  cone 0,0,0 0,-.33,.94 .24 tone to=steel*1.1 sides=4 ring=3

def flask brew=#7be04a
  lathe 0,0,0 .07,-.07 .125,0 .125,.08 .09,.14 brew*.6 to=brew glow=.55 sides=8
  lathe 0,0,0 .09,.14 .04,.19 .04,.26 .055,.27 #a8c4c8 sides=8
  cylinder 0,.26,0 0,.32,0 .032 .04 wood*1.5 sides=5

def crossbow wide=.26 limb=iron
  box 0,.14,0 .06,.5,.06 wood*1.35
  tube 0,.36,0 wide*.55,.33,0 wide,.22,0 limb r=.028 r2=.014 mirror
  cylinder wide,.22,0 0,.08,.035 .007 wax sides=3 mirror
  cylinder 0,.08,.042 0,.44,.042 .012 wax*.8 sides=3
  cone 0,.42,.042 0,.53,.042 .036 steel*1.1 sides=4

def tripod tall=.4 spread=.24
  cylinder 0,0,spread 0,tall,0 .028 wood*1.1 sides=4 ring=3
  cylinder 0,tall-.05,0 0,tall+.03,0 .06 iron sides=6

def round_shield
  lathe 0,0,0 .25,-.015 .25,.015 .2,.025 steel*.8 sides=10
  cone 0,.02,0 0,.055,0 .205 .05 #2f56a8 sides=10
  cone 0,.045,0 0,.16,0 .06 steel*1.1 sides=4

def saw_disc
  prism 0,0,0 .02 0,0 .13,.14 0,.27 0,.19 steel to=steel*1.15 repeat=8 turn=0,0,45
  cylinder 0,0,-.02 0,0,.02 .08 rust*1.2 sides=6

def silver_cross
  prism 0,0,0 .045 -.06,-.3 .06,-.3 .03,.04 .2,.01 .2,.13 .03,.1 .06,.27 -.06,.27 -.03,.1 -.2,.13 -.2,.01 -.03,.04 steel to=#f4f8ff

def hatchet
  box 0,.08,0 .045,.42,.04 wood*1.35
  prism 0,0,0 .03 -.04,.2 .05,.19 .15,.11 .19,.22 .16,.34 .05,.28 -.04,.28 iron*1.2 to=steel*1.15

def club tone=blood
  lathe 0,0,0 .035,-.12 .018,-.08 .025,.08 .07,.2 .03,.34 wax to=tone*1.5 sides=5

def anvil
  prism 0,0,0 .18 -.17,0 .16,0 .07,.08 .08,.15 .18,.18 .36,.27 -.26,.27 -.26,.21 -.1,.15 -.08,.08 iron*.7 to=steel

def headstone
  prism 0,0,0 .1 -.18,0 .18,0 .18,.38 .12,.49 0,.53 -.12,.49 -.18,.38 stone*.8 to=stone*1.35
  box 0,.29,.053 .045,.26,0 hollow
  box 0,.34,.053 .17,.045,0 hollow

def tome cover=#5a1a2a
  box 0,0,0 .3,.38,.1 cover
  box .012,0,0 .295,.35,.07 wax*1.1 scale=1,1.1,1
  box 0,0,.053 .11,.11,0 gold*1.2 rot=0,0,45 glow=.5

// Open, lying on y = 0.
def bear_trap
  torus 0,.02,0 .22 .022 iron
  cone 0,.03,.22 0,.14,.19 .04 steel*1.1 sides=3 ring=8
  box 0,.015,0 .6,.03,.07 rust
  box 0,.035,0 .14,.02,.14 blood*1.2

def banner cloth=#2f56a8
  cylinder 0,-.25,0 0,.68,0 .02 wood*1.3 sides=5
  cone 0,.67,0 0,.8,0 .035 gold sides=4
  box 0,.62,.02 .4,.03,.03 gold
  prism 0,0,.03 .012 -.17,.61 .17,.61 .17,.14 0,.25 -.17,.14 cloth*.8 to=cloth*1.2
  box 0,.44,.03 .045,.26,.02 gold*1.15
  box 0,.48,.03 .18,.045,.02 gold*1.15

def raven feather=#3f4768
  sphere 0,0,0 .085,.095,.15 feather rot=25,0,0
  sphere 0,.11,.1 .07 feather*1.15
  cone 0,.105,.14 0,.08,.28 .032 #c9b47a sides=4
  box 0,.13,.135 .118,.022,.022 #ff3a22 glow
  cone 0,-.03,-.08 0,-.12,-.3 .02 .06 feather sides=3

def wings tone=#fff
  prism 0,0,0 .012 .03,.06 .17,.17 .38,.08 .29,.02 .28,-.07 .19,-.03 .14,-.11 .03,-.06 tone mirror
