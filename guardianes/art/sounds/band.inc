// A western band under neon. Everything here is in D minor.

instrument twang
  pluck bright=.8 drive=2.2 lp=4200>1800~.3 q=1.3 hp=110 d=3.2 r=.25 trem=6.3,.3

instrument strings
  pluck bright=.65 hp=160 d=.9 r=.09

instrument whistle
  sine .97x>1x~.03 a=.035 d=1.5 s=.7 r=.16 vib=5.8,.3
  noise bp=1x q=14 a=.02 r=.1 gain=-19

instrument theremin
  tri a=.07 r=.35 vib=6.4,.45 lp=3x

instrument trumpet
  saw .98x>1x~.02 voices=2 detune=5 lp=2x>7x>4x:.25 q=1.2 a=.02 d=.6 s=.65 r=.15 vib=5.6,.16

instrument neon
  square width=.3 lp=9x>2x~.06 q=2 d=.3

instrument glow
  saw voices=4 detune=13 lp=1900 hp=180 a=.25 r=.7

instrument gallop
  saw lp=1500>260~.05 q=1.8 d=.4 s=.3 r=.04
  sine d=.4 s=.5 r=.04 gain=-2

instrument chime
  sine d=.9
  sine fm=3.5 index=1.4>.2~.08 d=.45 gain=-7

instrument bell
  sine partials=1,2,2.4,3,4.2,5.4 d=3

instrument kick
  sine 170>50~.022 h=.03 d=.3 drive=1.5
  noise bp=2800 d=.015 gain=-14

instrument snare
  tri 260>180~.02 d=.14 gain=-2
  noise hp=900 lp=8500 h=.015 d=.26

instrument hat
  noise hp=7000 d=.06

instrument hoof
  sine 820>700~.01 d=.06
  noise bp=1500 q=6 d=.035 gain=-5

instrument tom
  sine 1.7x>1x~.03 d=.45
  pink bp=900 d=.05 gain=-9

instrument crash
  noise hp=3800 lp=12000>6000 d=2
