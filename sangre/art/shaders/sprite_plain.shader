// A soft disc with no picture, across which `uv` runs from -1 to 1. A strip is all at its middle.
#define PLAIN
@include sprite.shader
