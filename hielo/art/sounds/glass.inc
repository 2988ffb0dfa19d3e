// Glass, wood and water in a tiled hall. Everything here is in D major.

instrument kalimba
  sine a=.002 d=1.3
  sine 2x d=.5 gain=-17
  sine 6.2x d=.1 gain=-15

instrument glass
  sine a=.002 d=2.8
  sine fm=4 index=.9>.1~.25 d=1.4 gain=-8

instrument keys
  sine fm=1 index=1.6>.5~.3 a=.004 d=3.2 r=.3 trem=3.1,.18
  sine 7x d=.12 gain=-26

instrument nylon
  pluck bright=.4 lp=2800 d=1.9 r=.4

instrument flute
  sine a=.06 d=1.5 s=.75 r=.25 vib=5,.14
  sine 2x a=.08 r=.2 vib=5,.14 gain=-13
  sine 3x a=.09 r=.2 vib=5,.14 gain=-22
  pink bp=2x q=3 a=.02 d=.25 s=.3 r=.15 gain=-20

instrument mist
  tri voices=3 detune=9 a=1 r=2.4
  saw 2x voices=2 detune=12 lp=2400 a=1.6 r=2.4 gain=-15

instrument whale
  tri a=.35 r=1 vib=4,.2 lp=2x>4x>2x

instrument bass
  sine a=.008 d=3 r=.2
  tri 2x a=.008 d=.9 r=.15 gain=-11

instrument drop
  sine .6x>1x~.018 d=.2

instrument shaker
  noise bp=7000 q=1.2 a=.014 d=.09

instrument rim
  sine 1150 partials=1,1.7 d=.05
  pink bp=2200 d=.02 gain=-5

instrument thud
  sine 110>54~.025 a=.003 d=.26
