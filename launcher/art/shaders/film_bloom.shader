#define BLOOM
@include film.shader
