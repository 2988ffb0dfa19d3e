// For the lowest quality, with no glaze.
#define QUICK
@include tiles.shader
