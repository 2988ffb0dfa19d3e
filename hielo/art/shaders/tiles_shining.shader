// The walls of a module that has just been finished.
#define SHINE
@include tiles.shader
