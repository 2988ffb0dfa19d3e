// What the aliens share. They have the same joints, so one animation moves them all.
include western.inc

// Looks along +Z, with a radius of 1.
def eye iris=ink
  sphere 0,0,0 1,1.12,.6 #fff glow=.55
  sphere -.1,-.04,.42 .58,.68,.26 iris
  prism .1,.24,.69 0 0,.2 -.18,.1 -.18,-.1 0,-.2 .18,-.1 .18,.1 #fff glow

def grin wide=.11
  prism 0,0,0 .06 -wide,0 wide,0 wide*.7,-.055 0,-.08 -wide*.7,-.055 #3a0d3f
  prism wide*.4,0,.033 0 -.025,0 .025,0 .016,-.036 -.016,-.036 #fff glow=.4

def limbs hide=#fff hip=.11 shoulder=.18
  part arm parent=body pivot=shoulder,.42,0 mirror
    cylinder shoulder-.03,.43,0 shoulder+.1,.29,.05 .04 hide sides=5
    sphere shoulder+.11,.26,.06 .068 hide*1.12
  part leg pivot=hip,.22,0 mirror
    cylinder hip,.25,0 hip+.01,.05,0 .055 hide*.85 sides=5
    sphere hip+.02,.05,.05 .09,.06,.13 hide*.85

def antennae hide=#fff tip=#b6ff5a top=.95 sweep=0
  part antenna pivot=.13,top,0 mirror
    tube .12,top-.04,0 .16,top+.12,-sweep*.4 .25,top+.21,.02-sweep hide r=.024 r2=.016
    sphere .26,top+.23,.02-sweep .062 tip glow

def torso hide=#fff belly=#fff
  sphere 0,.34,0 .2,.2,.18 hide
  sphere 0,.32,.1 .13,.13,.095 belly
