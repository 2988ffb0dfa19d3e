// For the highest quality.
#define FINE
@include figure.shader
