// What a fragment shader begins with, if it shades each pixel.
@include shading.glsl

in vec3 place;
in vec3 facing;
in vec4 paint;
out vec4 FragColor;
