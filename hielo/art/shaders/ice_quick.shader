// With one more family of cracks and of bubbles, for all but the lowest quality.
#define FINE
@include ice.shader
