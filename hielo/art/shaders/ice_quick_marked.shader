// The lowest quality's ice where the lift's ring or the jet's glow may show.
#define MARKED
@include ice_quick.shader
