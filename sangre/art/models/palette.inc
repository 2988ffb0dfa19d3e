// The materials of Valdemora, and small things that many models carry.
let bone = #ddd2b4
let iron = #6b7079
let steel = #b4bcc6
let rust = #7a4a30
let gold = #d9a437
let leather = #5e3d26
let wood = #6b4a2c
let blood = #a3161c
let stone = #7d828a
let moss = #4f6b34
let wax = #e6d9ae
let ember = #ff8a2a
let hollow = #120b0a

// Faces +Z, with a radius of 1: place it with `scale=` and `at=`.
def skull eyes=0 eye=#ff3a22 tone=#ddd2b4
  group
    sphere 0,.1,0 1,.92,1 tone
    box 0,-.62,.42 1.05,.7,.9 tone round=.25 blend=.25
    cut sphere .42,-.02,.86 .3,.33,.3 hollow mirror
    cut cone 0,-.52,.95 0,-.2,.95 .17 hollow
  if eyes
    sphere .41,-.02,.72 .17 eye glow mirror

// The same from afar: a few dozen triangles.
def plain_skull eye=#120b0a shine=0 tone=#ddd2b4
  sphere 0,0,0 1,1,1.05 tone
  box .4,.08,.8 .42,.42,.4 eye glow=shine mirror

def candle tall=.2
  cylinder 0,0,0 0,tall,0 .045 .036 wax sides=6
  capsule .03,tall,.015 .04,tall*.45,.02 .014 wax*1.05
  cone 0,tall,0 0,tall+.09,0 .022 #ffd27a glow sides=4
