// The lowest quality's floor where there is mud near, with no ripples.
#define MUD
@include floor_quick.shader
