// The instruments of a ruined abbey.

instrument choir
  saw voices=4 detune=13 vowel=o>a:1.2 vib=5,.16 a=.45 r=1.3
  tri a=.5 r=1.2 gain=-9

instrument chant
  saw voices=4 detune=16 vowel=o>a:.1 throat=1.08 vib=5.5,.15 a=.04 d=.7 s=.6 r=.3

instrument mourner
  saw vowel=u>o:.5 throat=.85 vib=5.4,.33 a=.16 r=.5
  sine vib=5.4,.33 a=.16 r=.5 gain=-2

instrument cello
  saw voices=2 detune=5 lp=900>2100:.25 q=1.2 vib=5.3,.2 a=.1 r=.35
  saw bp=420 q=3 vib=5.3,.2 a=.08 r=.35 gain=-7
  pink bp=2400 a=.04 d=.3 s=.25 r=.2 gain=-27

instrument violins
  saw voices=4 detune=10 lp=3400 hp=250 vib=5.8,.17 a=.13 r=.45

instrument spiccato
  saw voices=3 detune=11 lp=2600>700~.07 a=.008 d=.42

instrument drone
  saw voices=3 detune=7 lp=330 a=.25 r=.9
  sine a=.2 r=.8 gain=-3

instrument organ
  sine partials=1,2,3,4,6,8 a=.03 r=.25
  saw 2x voices=2 detune=4 lp=2800 a=.04 r=.2 gain=-9

instrument horn
  saw .97x>1x~.04 voices=3 detune=8 lp=1.5x>6x>3.5x:.45 a=.05 d=1 s=.7 r=.3

instrument lute
  pluck bright=.55 voices=2 detune=3 lp=3800 d=2 r=.5

instrument harpsichord
  pluck bright=.95 hp=220 d=1.6 r=.2
  pluck 2x bright=.9 d=.9 r=.15 gain=-8

instrument recorder
  tri a=.04 d=1 s=.75 r=.14 vib=4.8,.1
  pink bp=2x q=4 a=.01 d=.15 s=.2 r=.1 gain=-19

// A church bell: hum, prime, minor third, fifth and the partials above.
instrument bell
  sine partials=1,2,1.19,3,1.5,4.07,5.3 d=5.5
  sine .5x voices=2 detune=7 a=.01 d=6 gain=-7
  sine 4x partials=1,1.34,1.68,2.07,2.7 d=1.8 gain=-8
  noise bp=6x d=.05 gain=-10

instrument handbell
  sine partials=1,2.76,5.4 d=1.5

instrument war_drum
  sine 125>52~.035 h=.02 d=.9 drive=1.6
  pink lp=1500>250~.05 d=.4 gain=-4

instrument frame_drum
  sine 230>140~.02 partials=1,1.6,2.1 d=.3
  pink bp=1100 d=.1 gain=-4

instrument snare
  tri 240>170~.02 d=.14 gain=-4
  noise bp=2800 q=.6 d=.28

instrument chains
  sine 3300 partials=1,1.37,1.9 d=.09 repeat=4 every=.022 scatter=.7 fade=-2
  noise hp=5000 d=.12 gain=-7

instrument anvil
  sine 1175 partials=1,1.5,2.52,3.6 d=.9
  noise bp=3500 d=.02 gain=-5

instrument gong
  sine 98 partials=1,1.52,2.2,2.9,3.7,5.1 fm=1.41 index=.6 d=5
  pink bp=1500>3500>900 q=.8 a=.12 d=3.5 gain=-5

instrument wind
  pink bp=350>800>300 q=5 a=2.5 d=7
