// Things that stand in the camp and in the illustrations.
include palette.inc

let soul = #58c8ff

// One unit tall, heading up.
def wisp tone=soul fine=1
  if fine
    group blend=.1 glow
      sphere 0,.72,0 .28 mix(tone,#fff,.75)
      tube 0,.6,0 -.1,.3,0 .1,.05,0 0,-.25,0 mix(tone,#fff,.6) to=tone r=.24 r2=.04
    sphere .11,.76,.245 .06,.085,.04 #0c2440 mirror
    sphere 0,.56,.235 .045,.07,.04 #0c2440
  else
    lathe 0,0,0 0,0 .24,.12 .3,.32 .17,.62 0,1 tone to=mix(tone,#fff,.7) sides=5 glow

def well fine=1
  for row 3
    for i 10
      group rot=0,i*36+row*18,0
        box 0,.11+row*.21,.72 .46,.2,.24 stone*(.55+rand(i,row)*.4) round=.035*fine rot=0,rand(i,row,1)*8-4,0
  for i 10
    group rot=0,i*36+9,0
      box 0,.68,.73 .49,.1,.33 stone*(.9+rand(i,5)*.25) round=.03*fine
  cylinder 0,0,0 0,.56,0 .66 #1a1c22 sides=10
  cylinder 0,.56,0 0,.6,0 .62 soul sides=10+fine*10 glow
  group mirror
    box .78,1.3,0 .14,1.2,.14 wood*.7 to=wood*1.1 round=.02*fine
    cylinder .76,1.5,0 .45,1.92,0 .04 wood sides=4
  cylinder -.95,1.5,0 .95,1.5,0 .05 wood*1.2 sides=6
  cylinder -.18,1.5,0 .18,1.5,0 .085 #a89468 sides=8
  tube .95,1.5,0 .98,1.3,.08 1.14,1.28,.08 iron r=.025
  box 0,1.92,0 1.7,.1,.12 wood
  group mirror=z
    for row 3
      for i 7
        box (i-3)*.29,2.27-row*.13+rand(i,row)*.02,.1+row*.18 .275,.035,.27 #4a4456*(.8+rand(i,row,2)*.5) rot=30,0,0
  cylinder -1.05,2.35,0 1.05,2.35,0 .05 wood*.8 sides=6
  use skull eyes=1 eye=soul scale=.15 at=0,.4,.86

def cask
  for i 14
    group rot=0,i*360/14,0
      tube 0,.03,.29 0,.4,.36 0,.77,.29 wood*(1+rand(i)*.45) r=.075 scale=1.15,1,.6
  lathe 0,0,0 .3,0 .37,.4 .3,.76 wood*.5
  for i 4
    box (i-1.5)*.145,.765,0 .135,.02,2*sqrt(.1-(abs(i-1.5)*.145)*(abs(i-1.5)*.145)) wood*(1.35+rand(i,3)*.3)
  for i 4
    let y = pick(i,.07,.25,.55,.73)
    let r = pick(i,.35,.4,.4,.35)
    torus 0,y,0 r-.01 .025 iron scale=1,1.6,1
    sphere 0,y,r+.012 .016 steel ring=9

// One unit wide.
def die
  box 0,0,0 1 bone*1.08 round=.14
  for face 6
    use pips count=face+1 rot=pick(face,(0,0,0),(0,90,0),(-90,0,0),(90,0,0),(0,-90,0),(0,180,0))

def pips count=1
  let ink = mix(#2a1410,blood,count==1)
  if count%2
    sphere 0,0,.49 .1+(count==1)*.05,.1+(count==1)*.05,.02 ink
  if count>1
    sphere .23,.23,.49 .1,.1,.02 ink repeat=2 turn=0,0,180
  if count>3
    sphere -.23,.23,.49 .1,.1,.02 ink repeat=2 turn=0,0,180
  if count==6
    sphere .23,0,.49 .1,.1,.02 ink mirror

def tankard
  cylinder 0,0,0 0,.2,0 .085 .072 wood*1.4 sides=10
  torus 0,.04,0 .082 .01 steel repeat=2 step=0,.115,0
  torus .1,.1,0 .055 .014 iron rot=90,0,0
  sphere 0,.205,0 .082,.04,.082 #f4ecd4 noise=.008 freq=30

// The mouth is on the origin; one unit tall.
def great_bell metal=gold
  lathe 0,0,0 0,.5 .3,.2 .42,0 .48,0 .47,.06 .41,.13 .36,.23 .31,.42 .29,.66 .26,.78 .19,.86 .08,.9 metal*.8 to=metal*1.1
  torus 0,.95,0 .08 .03 metal*.8 rot=90,0,0
  torus 0,.05,0 .47 .022 metal*1.2
  torus 0,.68,0 .288 .018 metal*1.2
  sphere 0,-.02,0 .08 iron*.8
  group ring=4
    box 0,.44,.31 .04,.28,.03 #fff0b8 rot=-10,0,0
    box 0,.49,.3 .16,.04,.03 #fff0b8 rot=-10,0,0
    group rot=0,45,0
      box 0,.22,.365 .065,.065,.04 blood*1.5 rot=-28,0,45
