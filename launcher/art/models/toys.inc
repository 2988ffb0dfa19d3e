// The playroom's colours and toys. A toy stands on the origin and faces +Z.
let cream = #f6e8cc
let pine = #d9a566
let walnut = #8a5632
let red = #e0584a
let orange = #f09443
let yellow = #f6cb4f
let green = #74b56c
let teal = #44a5a5
let blue = #5083cc
let pink = #ee94a8
let ink = #2c2030
let bulb = #ffe2a0

// Five points and a radius of 1.
def star tone=yellow depth=0
  prism 0,0,0 depth 0,1 -.26,.36 -.95,.31 -.42,-.14 -.59,-.81 0,-.44 .59,-.81 .42,-.14 .95,.31 .26,.36 tone

// One face with a radius of 1.
def disc tone=cream
  prism 0,0,0 0 1,0 .92,.38 .71,.71 .38,.92 0,1 -.38,.92 -.71,.71 -.92,.38 -1,0 -.92,-.38 -.71,-.71 -.38,-.92 0,-1 .38,-.92 .71,-.71 .92,-.38 tone

def cloud tone=cream
  prism 0,0,0 0 -1,0 1,0 1.08,.15 1.02,.32 .85,.42 .66,.4 .6,.6 .42,.76 .16,.8 -.06,.7 -.2,.52 -.38,.58 -.58,.52 -.7,.36 -.92,.34 -1.06,.18 tone

def teddy fur=#c58a4e bow=red
  group blend=.04
    sphere 0,.2,0 .18,.21,.16 fur
    sphere 0,.5,.02 .17,.15,.15 fur
    sphere .13,.63,0 .06,.06,.035 fur mirror
    capsule .14,.33,.02 .24,.2,.1 .055 fur mirror
    capsule .09,.07,.05 .17,.07,.24 .07 fur mirror
    paint sphere 0,.19,.17 .1,.12,.1 cream
    paint sphere .19,.08,.32 .06 cream mirror
    paint sphere .135,.635,.04 .035 cream mirror
  sphere 0,.465,.15 .07,.055,.05 cream
  sphere 0,.485,.195 .025,.018,.015 ink
  sphere .065,.54,.148 .018 ink mirror
  cone .1,.37,.13 0,.365,.15 .045 bow sides=4 mirror

def toy_block tone=red
  box 0,.08,0 .16 tone round=.012
  box 0,.08,.083 .115,.115,0 cream ring=4
  group ring=4
    use star tone=tone scale=.05 at=0,.078,.087

def ball
  group
    sphere 0,0,0 .2 cream
    paint prism 0,0,0 1 0,0 -.2,.35 .2,.35 red
    paint prism 0,0,0 1 0,0 -.2,-.35 -.4,0 blue
    paint prism 0,0,0 1 0,0 .2,-.35 .4,0 yellow
    paint cylinder 0,0,-1 0,0,1 .045 cream

def wheels tone=red
  cylinder .09,.045,.06 .09,.045,.085 .045 tone sides=10 mirror=xz

// Runs along X.
def train
  box 0,.07,0 .32,.04,.13 ink
  cylinder -.03,.14,0 .15,.14,0 .058 red round=.015
  box -.09,.17,0 .12,.17,.13 blue
  box -.09,.2,.068 .07,.06,0 bulb glow=.6
  box -.09,.265,0 .16,.025,.16 yellow
  cylinder .1,.18,0 .1,.28,0 .02 .036 yellow sides=8
  use wheels tone=yellow
  for i 2
    group at=-.37-i*.35,0,0
      box 0,.11,0 .28,.1,.13 pick(i,green,orange)
      box .17,.07,0 .1,.015,.02 ink
      use wheels
      sphere -.06,.18,0 .052 pick(i,pink,teal)
      box .06,.18,0 .08 pick(i,yellow,blue) rot=0,20,0

def rocket
  group
    lathe 0,0,0 .06,.08 .1,.18 .112,.3 .1,.42 .06,.53 0,.62 cream
    paint box 0,.6,0 .4,.3,.4 red
  prism 0,0,0 .02 .07,.26 .19,.1 .19,0 .07,.1 red ring=4
  cylinder 0,.33,.09 0,.33,.118 .055 blue sides=12
  use disc tone=#bfe9ff scale=.038 at=0,.33,.122 glow=.5

def robot tone=teal
  box 0,.24,0 .2,.2,.14 tone round=.02
  box 0,.42,0 .17,.13,.13 tone*1.15 round=.02
  box .055,.08,0 .06,.14,.07 #778 mirror
  box .06,.02,.02 .085,.04,.12 red mirror
  cylinder .11,.31,0 .16,.18,.05 .025 #778 sides=6 mirror
  sphere .165,.165,.055 .033 red mirror
  use disc tone=bulb scale=.022 at=.04,.435,.069 glow mirror
  box 0,.385,.069 .08,.014,0 ink
  box 0,.25,.074 .12,.09,0 cream
  cylinder 0,.48,0 0,.55,0 .006 ink sides=4
  sphere 0,.56,0 .02 red

def duck
  group blend=.03
    sphere 0,.08,0 .12,.08,.09 yellow
    sphere .06,.19,0 .062 yellow
    cone -.07,.09,0 -.16,.17,0 .05 yellow
  sphere .125,.18,0 .04,.014,.032 orange
  sphere .09,.21,.045 .01 ink mirror=z

def stacker
  cylinder 0,0,0 0,.3,0 .015 pine sides=6
  for i 5
    torus 0,.03+i*.052,0 .1-i*.016 .03 pick(i,blue,green,yellow,orange,red)
  sphere 0,.3,0 .035 cream

def dinosaur tone=green
  group blend=.05
    sphere 0,.2,0 .2,.13,.12 tone
    tube .12,.24,0 .22,.36,0 .24,.5,0 tone r=.07 r2=.045
    sphere .28,.53,0 .085,.055,.055 tone
    tube -.15,.2,0 -.3,.15,0 -.42,.2,0 tone r=.07 r2=.015
    cylinder .1,0,.07 .1,.18,.06 .048 tone mirror=xz
  sphere .3,.555,.043 .012 ink mirror=z
  for i 4
    cone .08-i*.08,.31-i*i*.008,0 .07-i*.09,.39-i*i*.01,0 .04 orange sides=4

def drum
  cylinder 0,0,0 0,.18,0 .15 red
  cylinder 0,.17,0 0,.185,0 .14 cream
  torus 0,.015,0 .15 .016 yellow repeat=2 step=0,.16,0
  group ring=8
    cylinder 0,.02,.153 .058,.17,.142 .005 cream sides=3 mirror
  cylinder -.1,.2,.08 .16,.21,-.06 .008 pine sides=4
  sphere -.1,.205,.08 .022 blue

// A row of spines along +X.
def books count=8 seed=1
  for i count
    let tall = .2+rand(i,seed)*.1
    let tone = pick(i*3+seed,red,teal,yellow,blue,pink,green,orange)
    box i*.056,tall/2,0 .05,tall,.17 tone
    box i*.056,tall*.75,.088 .04,.025,0 cream

def pile count=3 seed=0
  for i count
    group at=0,.025+i*.05,0 rot=0,rand(i,seed)*50-25,0
      box 0,0,0 .3-i*.02,.048,.22 pick(i+seed,blue,red,yellow,teal)
      box .004,0,.004 .298-i*.02,.03,.218 cream

def plant
  lathe 0,0,0 .07,0 .095,.13 .11,.13 .11,.17 .09,.17 #cf7048 sides=10
  for i 8
    group rot=0,i*137,0
      sphere 0,.3,0 .045,.14,.012 green*(.75+rand(i)*.3) rot=18+i*5,0,0 at=0,-i*.008,.05+i*.009

def rocking_horse
  group mirror=z
    tube -.45,.16,.13 -.22,.04,.13 .22,.04,.13 .45,.16,.13 red r=.028
    cylinder .24,.05,.13 .15,.42,.05 .028 .04 cream sides=6 mirror
    sphere .39,.76,.062 .014 ink
    cone .3,.81,.04 .28,.92,.05 .028 cream sides=4
  group blend=.05
    capsule -.17,.45,0 .15,.45,0 .11 cream
    capsule .17,.5,0 .3,.75,0 .085 .065 cream
    capsule .32,.76,0 .47,.68,0 .07 .052 cream
    paint box -.02,.54,0 .2,.2,.4 blue round=.05
    paint sphere .53,.66,0 .07 pink
  sphere .26,.82,0 .05,.05,.03 walnut repeat=5 step=-.04,-.058,0
  tube -.26,.5,0 -.38,.48,0 -.42,.28,0 walnut r=.045 r2=.015
  cylinder .28,.68,-.14 .28,.68,.14 .014 red sides=6
