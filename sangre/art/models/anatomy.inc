// Pieces of bodies. With `fine=0` each is a few triangles, for a crowd.
include palette.inc

def stare fine=1 eye=#ff3a22 gap=.07 size=.03
  if fine
    sphere gap,0,0 size*1.5,size*1.4,size*.8 hollow mirror
    sphere gap,0,size*.45 size eye glow mirror
  else
    cone gap,0,-size*.3 gap,0,size*1.6 size*1.7 eye sides=4 glow mirror

def limb fine=1 a=0,0,0 b=0,0,0 c=0,0,0 r=.05 upper=#fff lower=#fff
  if fine
    capsule a b r r*.8 upper
    capsule b c r*.72 r*.8 lower
  else
    cylinder a c r*1.15 r*.9 mix(upper,lower,.5) sides=3

def claws fine=1 tone=bone
  if fine
    cone -.03,0,0 -.035,-.07,.1 .018 tone sides=3 repeat=3 step=.03,0,0

def legs fine=1 hip=.4 apart=.09 r=.07 upper=#fff lower=#fff bend=.02
  part leg pivot=apart,hip,0 mirror
    use limb fine=fine a=apart,hip,0 b=apart+.015,hip*.5,bend c=apart+.015,.05,0 r=r upper=upper lower=lower
    if fine
      box apart+.015,.03,.04 r*1.5,.06,r*2.6 lower*.8

// A gown to the floor, with rags at the hem.
def gown fine=1 tone=#fff low=0 wide=.28
  lathe 0,0,0 wide,low+.06 .16,.5 .19,.7 .08,.8 tone*.7 to=tone sides=5+fine*3
  if fine
    cone 0,low+.1,wide*.82 0,low-.02,wide*1.05 .07 tone*.65 sides=3 ring=8

def cowl fine=1 tone=#fff eye=#fff
  if fine
    group
      sphere 0,.92,.02 .19,.2,.19 tone
      cone 0,.98,-.04 0,1.14,-.2 .13 .01 tone blend=.05
      cut sphere 0,.9,.18 .125,.135,.13 hollow
    sphere .05,.92,.085 .027 eye glow mirror
  else
    cone 0,.76,.02 0,1.16,-.1 .22 tone sides=5
    box 0,.9,.14 .15,.05,.06 eye glow

def werewolf fine=1 fur=#6a5a50 eye=#ffd23c
  part body pivot=0,.5,0
    if fine
      group blend=.08
        sphere 0,.88,.06 .3,.26,.25 fur noise=.015 freq=12
        sphere 0,.6,0 .17,.2,.15 fur*.85
        paint sphere 0,.76,.27 .16 fur*1.5
      cone 0,1.08,.02 0,1.26,-.14 .08 fur*.7 sides=3 repeat=3 step=0,-.09,-.09
      cone 0,.36,0 0,.55,0 .22 .16 #3a3450 sides=6
    else
      cylinder 0,.45,0 0,1.08,.08 .14 .33 fur sides=5
    part head pivot=0,1.05,.2
      if fine
        sphere 0,1.15,.27 .16,.15,.16 fur*1.1
        box 0,1.12,.46 .13,.09,.24 fur*1.25 round=.03
        box 0,1.15,.58 .06,.05,.04 hollow
        cone .045,1.08,.53 .045,1,.54 .018 #fff sides=3 mirror
      else
        cone 0,1.16,.14 0,1.1,.62 .19 .04 fur*1.15 sides=4
      use stare fine=fine eye=eye gap=.07 size=.024 rot=-25,0,0 at=0,1.21,.385
      cone .09,1.24,.22 .15,1.46,.17 .06 fur*.9 sides=3 mirror
      part jaw pivot=0,1.07,.32
        if fine
          box 0,1.02,.43 .1,.04,.22 #6a2428
    part arm pivot=.29,.96,.06 mirror
      use limb fine=fine a=.29,.96,.06 b=.44,.72,.08 c=.4,.54,.3 r=.09 upper=fur lower=fur*.85
      use claws fine=fine scale=1.8 at=.4,.52,.33
    part tail pivot=0,.5,-.14
      cone 0,.52,-.12 0,.34,-.55 .08 fur*.8 sides=3+fine*2
  use legs fine=fine hip=.48 apart=.12 r=.085 upper=fur*.85 lower=fur*.7 bend=.13
