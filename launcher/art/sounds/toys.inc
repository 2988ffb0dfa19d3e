// The playroom's instruments. Everything here is in F major.

instrument music_box
  sine d=2.2
  sine 2x d=.9 gain=-15
  sine 5.4x d=.16 gain=-20
  noise bp=4500 d=.008 gain=-24

instrument wood_bar
  sine d=.38
  sine 4x d=.09 gain=-9
  sine 9.8x d=.025 gain=-18
  pink bp=1800 d=.012 gain=-12

instrument felt_piano
  sine fm=1 index=1.3>.35~.25 a=.004 d=2.6 r=.5
  sine 2x a=.004 d=.9 r=.4 gain=-16

instrument blanket
  saw voices=3 detune=7 lp=850 a=.7 r=1.8

instrument round_bass
  sine a=.01 d=3 r=.35
  pluck bright=.2 lp=600 d=2 r=.3 gain=-5

instrument ocarina
  sine a=.07 d=2 s=.7 r=.35 vib=4.8,.13
  tri 2x a=.1 r=.3 vib=4.8,.13 gain=-20
  pink bp=2x q=5 a=.03 d=.3 s=.3 r=.2 gain=-23

instrument brush
  pink hp=3500 lp=9000 a=.025 d=.2
