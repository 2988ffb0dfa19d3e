// For the highest quality.
#define FINE
@include floor.shader
