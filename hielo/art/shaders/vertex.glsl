@include attributes.glsl
out vec3 place;
out vec3 facing;
out vec4 paint;
