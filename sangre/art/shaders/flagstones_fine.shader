// For the highest quality.
#define FINE
@include flagstones.shader
