// A garage band with horns, and the toys of a cartoon.

instrument slap
  pluck bright=.85 drive=2 lp=4200>700~.07 q=1.6 d=1.4 r=.04
  sine d=1 r=.04 gain=-2

instrument fuzz
  saw voices=2 detune=9 drive=6 lp=3000 q=1.3 hp=120 d=.9 s=.4 r=.05
  pluck bright=.9 drive=14 lp=3600 hp=200 d=1.2 r=.05 gain=-3

instrument clav
  square width=.16 bp=700>2400>900:.16 q=2.5 d=.5 r=.03

instrument horns
  saw .96x>1x~.015 voices=3 detune=10 lp=1500>5500>3000:.14 q=1.1 a=.012 d=.4 s=.6 r=.07

instrument kazoo
  square .94x>1x~.02 width=.3 lp=4200 vib=7,.3 a=.006 d=.4 s=.6 r=.05
  saw .94x>1x~.02 vowel=u>a:.08 throat=.8 vib=7,.3 a=.01 r=.05 gain=-3

instrument organ
  sine partials=1,2,3,4 a=.006 r=.06 trem=6.5,.3
  sine 6x d=.14 gain=-12

instrument theremin
  tri a=.06 r=.25 vib=6.8,.55 lp=4x

instrument upright
  pluck bright=.3 lp=1100>400~.1 d=1.5 r=.09
  sine a=.006 d=1.1 r=.09 gain=-2

instrument pizzicato
  pluck bright=.4 lp=2600 d=.42

instrument clarinet
  square lp=2.2x>3.6x:.08 a=.025 d=.6 s=.7 r=.08 vib=5,.08
  pink bp=1800 a=.01 d=.12 gain=-24

instrument vibes
  sine d=2.6 r=.7 trem=5,.4
  sine 4x d=.45 gain=-13

instrument xylophone
  sine d=.34
  sine 3x d=.13 gain=-6
  noise bp=3000 d=.012 gain=-11

instrument trombone
  saw lp=350>1500>600:.35 q=3 a=.03 r=.1 vib=6,.35

instrument kick
  sine 190>54~.018 h=.025 d=.22 drive=2
  noise bp=3200 d=.018 gain=-10

instrument snare
  tri 300>195~.015 h=.01 d=.13 gain=-1
  noise hp=1100 lp=9000 h=.012 d=.22

instrument hat
  noise hp=7000 d=.07

instrument ride
  noise bp=7500 q=2 d=.45
  square 3150 partials=1,1.41,1.87 hp=5000 d=.4 gain=-9

instrument snap
  noise bp=2300 q=3 d=.06
  sine 1100 d=.025 gain=-8

instrument cowbell
  square 545 partials=1,1.48 bp=900 d=.22

instrument crash
  noise hp=3500 lp=12000>6000 d=1.7
