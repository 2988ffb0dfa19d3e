// Things that are both in the arena and on a card.
include western.inc

def heart tone=#ff4d78
  group blend=.04
    sphere .13,.09,0 .17,.17,.11 tone mirror
    cone 0,.04,0 0,-.28,0 .27 .02 tone scale=1,1,.4

def bullet
  cylinder 0,-.2,0 0,.08,0 .07 gold sides=8
  cylinder 0,-.23,0 0,-.2,0 .085 gold*.8 sides=8
  lathe 0,.08,0 .064,0 .05,.09 0,.17 #ff8a4a sides=8

def scarecrow
  cylinder 0,0,0 0,1.2,0 .05 wood*.8 sides=5
  box .55,.3,.1 .11,.6,.08 wood mirror
  box 0,.2,.16 1.35,.11,.04 wood*1.12 rot=0,0,3
  box 0,.44,.16 1.35,.11,.04 wood*1.05 rot=0,0,-4
  lathe 0,0,0 .29,.6 .19,.82 .2,1.05 .08,1.12 #ff5f9e sides=7
  cylinder -.48,1,0 .48,1,0 .085 #36c3c9 sides=6
  group at=.46,1,0 mirror
    cone 0,0,0 .2,-.08,0 .045 gold sides=3 repeat=3 turn=0,0,24
  sphere 0,1.32,0 .25,.23,.23 #ecd09a
  cylinder .09,1.35,.19 .095,1.35,.228 .042 ink sides=6 mirror
  torus 0,1.31,.2 .09 .012 #a8283c rot=90,0,0 arc=120
  cone .22,1.4,0 .3,1.08,.03 .07 .02 gold sides=4 mirror
  use hat felt=#fff0f4 band=#ff5f9e scale=.72 rot=-10,0,8 at=0,1.48,0
