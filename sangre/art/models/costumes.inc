// The costumes of the nine classes that are unlocked by playing. They dress the doll of heroes.model.

// From the belt to the shins.
def robe tone=#fff hem=#fff
  cylinder 0,.4,0 0,.1,0 .155 .225 tone to=tone*.8 sides=10
  cylinder 0,.13,0 0,.085,0 .225 .238 hem sides=10

def cloak tone=#fff low=.12
  part cape pivot=0,.62,-.1
    prism 0,0,0 .03 -.15,0 .15,0 .25,low-.6 .12,low-.55 .02,low-.62 -.1,low-.56 -.25,low-.6 tone*.8 to=tone rot=14,0,0 at=0,.64,-.125

// Falls over one shoulder, so that it shows under any hat.
def braid tone=#fff
  part head
    for i 5
      sphere -.15+i*.012+i%2*.012,.7-i*.055,.09+sqrt(i)*.045 .042-i*.003 tone*(1-i%2*.15)

def paladin she=0
  let azure = #40588a
  use doll she=she hair=mix(#4d3a2a,#ac9566,she) tunic=steel*.85 sleeve=steel*.75 legs=iron boots=steel*.7
  if she
    use braid tone=#ac9566
  part head
    group
      sphere 0,.835,-.005 .205,.195,.205 steel*.85 to=steel*1.1
      cut box 0,.73,.17 .26,.27,.26 round=.05
      cut box 0,.62,0 .6,.16,.6
      paint box 0,.95,0 .04,.3,.6 gold
    box 0,.84,.195 .03,.11,.018 gold
    tube 0,1.01,.04 0,1.13,-.05 0,1.08,-.22 0,.93,-.28 azure*1.2 r=.06 r2=.025
  part body
    prism 0,.61,.125 .025 -.085,0 .085,0 .1,-.39 0,-.44 -.1,-.39 azure rot=-12,0,0
    box 0,.5,.163 .03,.15,.012 gold rot=-12,0,0
    box 0,.525,.16 .11,.03,.012 gold
    use cloak tone=azure
  part arm mirror
    sphere .195,.6,0 .085,.06,.085 steel
  part arm_l
    group rot=0,50,0 at=.3,.43,.11
      prism 0,0,0 .025 -.12,.14 0,.18 .12,.14 .1,-.05 0,-.24 -.1,-.05 steel
      prism 0,0,.008 .025 -.095,.12 0,.15 .095,.12 .08,-.04 0,-.19 -.08,-.04 azure
      box 0,.02,.022 .07,.07,.012 gold rot=0,0,45

def hunter she=0
  let coat = #5a4231
  use doll she=she hair=mix(#251e1b,#673528,she) tunic=coat sleeve=coat legs=#272421
  if she
    use braid tone=#7f4532
  part head
    group rot=-14,0,5 at=0,.92,-.01
      lathe 0,0,0 .3,-.01 .31,.01 .17,.03 .14,.17 .06,.19 0,.16 #362d28 to=#483d38 sides=12
      cylinder 0,.03,0 0,.07,0 .175 .166 blood sides=12
      box 0,.05,.172 .05,.05,.012 steel
  part body
    torus 0,.645,.01 .105 .042 blood*1.15
    tube .06,.64,-.1 .15,.57,-.2 .2,.44,-.22 blood*1.15 r=.04 r2=.02
    cylinder .14,.62,.08 -.13,.42,.125 .02 leather*.6 sides=4
    for i 3
      cone .07-i*.065,.62-i*.05,.135+i*.005 .04-i*.065,.48-i*.05,.15 .02 #ac9775 sides=4
    use cloak tone=coat low=.08

def smith she=0
  let skin = #9e7c65
  use doll she=she skin=skin hair=#73432e tunic=#737068 sleeve=skin
  if she==0
    use beard tone=#73432e long=.08
  part head
    torus 0,.905,-.005 .168 .016 leather rot=-14,0,0
    group rot=-35,0,0 at=.06,.935,.135 mirror
      cylinder 0,0,-.02 0,0,.035 .052 gold*.85 sides=8
      cylinder 0,0,.03 0,0,.04 .038 #7ad8e8 sides=8 glow=.5
    sphere .1,.765,.128 .03,.02,.012 #40342e rot=0,35,20
  part body
    prism 0,0,0 .025 -.08,.24 .08,.24 .14,.03 .15,-.2 -.15,-.2 -.14,.03 leather*1.15 rot=-9,0,0 at=0,.37,.172
    box 0,.3,.2 .15,.08,.015 leather*.75 rot=-8,0,0
    box .03,.36,.2 .018,.12,.018 steel rot=0,0,-12
    cylinder .07,.6,.13 .09,.66,-.02 .013 leather*.7 sides=4 mirror
  part arm mirror
    sphere .205,.555,.005 .072-she*.012 skin
    sphere .24,.4,.105 .062 leather*.8

def alchemist she=0
  let green = #355a45
  use doll she=she hair=mix(#96938c,#261d2a,she) tunic=green sleeve=green
  part head
    group rot=-22,0,0 at=0,.94,.03
      sphere 0,0,0 .175,.1,.17 #272524
      tube 0,.02,.12 0,.09,.26 0,.07,.42 bone r=.07 r2=.005
      sphere .085,.05,.115 .04 #9be83a glow=.7 mirror
  part body
    use robe tone=green hem=gold*.7
    cone 0,.56,0 0,.68,0 .2 .1 green*.7 sides=8
    for i 3
      lathe 0,.34,.175 .02,0 .04,.03 .014,.07 .016,.1 pick(i,#9be83a,#ff5a8a,#6ad0ff) sides=5 glow at=i*.075-.11,0,-abs(i-1.5)*.012
    cylinder 0,.38,-.19 0,.62,-.19 .075 #a16d4e sides=7
    sphere 0,.66,-.19 .06 #9be83a glow

def sexton she=0
  let rags = #55575c
  use doll she=she skin=#968e85 hair=#8a8a87 tunic=rags sleeve=rags*.85 legs=#2f2f33
  if she
    use braid tone=#b5b2ae
  part head
    group rot=-10,0,-9 at=.01,.93,0
      cylinder 0,0,0 0,.022,0 .235 #2f2d33 sides=10
      cylinder 0,0,0 0,.14,0 .145 .135 #36353b sides=8
      cylinder 0,.13,0 .035,.27,0 .135 .16 #403f45 sides=8
      cylinder 0,.02,0 0,.065,0 .153 moss sides=8
      box -.05,.17,.13 .07,.06,.014 #736957 rot=0,-20,10
  part body
    cone 0,.33,.145 0,.14,.19 .06 rags*.8 sides=3 ring=8
    torus 0,.64,0 .1 .035 moss*.9
    cylinder .06,.35,-.16 .24,1.02,-.24 .016 wood sides=4
    cone .25,.92,-.25 .25,1,-.25 .075 iron*.7 sides=5
    cylinder .25,.8,-.25 .25,.92,-.25 .045 .055 #8dff7a sides=5 glow

def inquisitor she=0
  let crimson = #812e3a
  let linen = #b7b3a7
  use doll she=she hair=mix(#403c3a,#191514,she) tunic=linen sleeve=crimson
  if she
    use braid tone=#332823
  part head
    group rot=-8,0,0 at=0,.91,0
      lathe 0,0,0 .17,0 .2,.15 .13,.29 0,.4 linen sides=8 scale=1,1,.85
      cylinder 0,0,0 0,.05,0 .182 .19 crimson sides=8 scale=1,1,.92
      box 0,.17,.165 .035,.17,.02 gold rot=-8,0,0
      box 0,.19,.16 .12,.035,.02 gold
  part body
    use robe tone=linen hem=gold*.9
    cone 0,.5,0 0,.68,0 .235 .1 crimson sides=10 scale=1,1,.8
    box .06,.33,.175 .055,.42,.015 crimson rot=-12,0,0 mirror
    box 0,.52,.185 .028,.13,.02 gold*1.15 glow=.3
    box 0,.545,.183 .085,.028,.02 gold*1.15 glow=.3
    use cloak tone=crimson

def headsman she=0
  let skin = #a68772
  let black = #2f2c33
  let hood = mix(black,#5c272c,she)
  use doll she=she skin=skin hair=hood tunic=mix(skin,black*1.3,she) sleeve=skin legs=#402323
  if she
    use braid tone=#ac9566
  part head
    group blend=.05
      sphere 0,.81,0 .205,.2,.21 hood
      cone 0,.9,-.02 0,1.16-she*.1,-.12-she*.14 .14 .01 hood*1.2
      cone 0,.57,0 0,.74,0 .2 .15 hood
      paint sphere .07,.81,.2 .046,.032,.08 #bdb4a1 rot=0,0,18 mirror
    sphere .066,.808,.196 .016 blood mirror
  part body
    sphere 0,.5,.025 .195-she*.035,.135,.15-she*.015 mix(skin,black*1.3,she)
    cylinder 0,.26,0 0,.4,0 .195+she*.015 .18 #402323 sides=10
    cylinder 0,.36,0 0,.43,0 .197 black sides=10
    cone 0,.395,.18 0,.395,.235 .022 steel sides=4 ring=10
    cylinder .15,.59,.11 -.14,.42,.15 .018 leather*.7 sides=4
  part arm mirror
    sphere .215,.555,.005 .078-she*.016 skin
    cylinder .237,.46,.03 .24,.415,.085 .058 black sides=6

def witch she=0
  let violet = #56386f
  let black = #292731
  use doll she=she skin=#9b9481 hair=mix(#76767b,#1b1820,she) tunic=violet*.7 sleeve=black
  if she==0
    use beard tone=#76767b long=.11
  part head
    group rot=-14,0,6 at=0,.92,-.01
      lathe 0,0,0 .31,-.015 .3,.01 .16,.035 .1,.2 violet to=violet*1.2 sides=11
      tube 0,.16,0 .02,.29,-.03 .12,.35,-.07 .19,.29,-.09 violet*1.2 r=.1 r2=.008
      cylinder 0,.03,0 0,.075,0 .168 .152 #7ca14c sides=11
  part body
    use robe tone=violet*.7 hem=black
    cone 0,.66,.08 0,.49,.2 .06 black*1.3 sides=3 ring=11
    sphere 0,.57,.165 .028 #c05cff glow
    group at=-.25,.7,-.04
      sphere 0,0,0 .05,.06,.08 #3f4459
      sphere 0,.07,.04 .042 #494f65
      cone 0,.07,.07 0,.055,.15 .018 #a29573 sides=3
      box 0,.082,.06 .074,.014,.014 #ff3a22 glow

def jester she=0
  let scarlet = #963d41
  let mustard = #b2964b
  use doll she=she hair=mix(#5a3c28,#a16643,she) tunic=scarlet sleeve=mustard legs=mustard boots=scarlet*.8
  part head
    torus 0,.905,-.005 .165 .032 mustard rot=-10,0,0
    tube .06,.94,0 .2,1.06,0 .32,1,.02 .34,.9,.03 scarlet r=.095 r2=.012
    tube -.06,.94,0 -.2,1.06,0 -.32,1,.02 -.34,.9,.03 mustard r=.095 r2=.012
    tube 0,.96,-.04 0,1.12,-.1 0,1.12,-.26 0,1.03,-.32 #38674d r=.085 r2=.012
    sphere .34,.87,.03 .034 gold*1.2 glow=.3 mirror
    sphere 0,1,-.33 .034 gold*1.2 glow=.3
  part body
    paint box .2,.53,0 .4,.19,.6 mustard
    paint box -.2,.28,0 .4,.21,.6 mustard
    cone 0,.655,.07 0,.58,.21 .055 wax sides=3 ring=8
  part leg mirror
    tube .08,.04,.1 .08,.06,.17 .08,.12,.17 scarlet*.8 r=.032 r2=.008

model caballero_el tris=2400
  use paladin
  icon atlas=heroes size=224 yaw=20 pitch=8 outline=2
model caballero_ella tris=2400
  use paladin she=1
  icon atlas=heroes size=224 yaw=20 pitch=8 outline=2

model cazador_el tris=2400
  use hunter
  icon atlas=heroes size=224 yaw=20 pitch=8 outline=2
model cazador_ella tris=2400
  use hunter she=1
  icon atlas=heroes size=224 yaw=20 pitch=8 outline=2

model herrero_el tris=2400
  use smith
  icon atlas=heroes size=224 yaw=20 pitch=8 outline=2
model herrero_ella tris=2400
  use smith she=1
  icon atlas=heroes size=224 yaw=20 pitch=8 outline=2

model alquimista_el tris=2400
  use alchemist
  icon atlas=heroes size=224 yaw=20 pitch=8 outline=2
model alquimista_ella tris=2400
  use alchemist she=1
  icon atlas=heroes size=224 yaw=20 pitch=8 outline=2

model sepulturero_el tris=2400
  use sexton
  icon atlas=heroes size=224 yaw=20 pitch=8 outline=2
model sepulturero_ella tris=2400
  use sexton she=1
  icon atlas=heroes size=224 yaw=20 pitch=8 outline=2

model inquisidor_el tris=2400
  use inquisitor
  icon atlas=heroes size=224 yaw=20 pitch=8 outline=2
model inquisidor_ella tris=2400
  use inquisitor she=1
  icon atlas=heroes size=224 yaw=20 pitch=8 outline=2

model verdugo_el tris=2400
  use headsman
  icon atlas=heroes size=224 yaw=20 pitch=8 outline=2
model verdugo_ella tris=2400
  use headsman she=1
  icon atlas=heroes size=224 yaw=20 pitch=8 outline=2

model bruja_el tris=2400
  use witch
  icon atlas=heroes size=224 yaw=20 pitch=8 outline=2
model bruja_ella tris=2400
  use witch she=1
  icon atlas=heroes size=224 yaw=20 pitch=8 outline=2

model juglar_el tris=2400
  use jester
  icon atlas=heroes size=224 yaw=20 pitch=8 outline=2
model juglar_ella tris=2400
  use jester she=1
  icon atlas=heroes size=224 yaw=20 pitch=8 outline=2
