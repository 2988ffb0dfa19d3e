@include common.glsl
@blend premultiplied
@cull none
// A pixel is darkened once, however many shadows cross it.
@once

@vertex
@include vertex.glsl

// The figure flattened on the floor, away from the light.
out vec4 colour;

void main() {
    Posed it = posed();
    Glow glow = glowAt(it.place.xz);
    float height = max(it.place.y, 0.0);
    float lit = min(glow.colour.r * 2.0, 1.0);
    vec2 place = it.place.xz + (vec2(0.3, -0.25) - glow.way * lit * 1.35) * height;
    colour = vec4(0.0, 0.0, 0.0, 0.72 / (1.0 + height * 0.35));
    gl_Position = onScreen(vec3(place.x, 0.015, place.y));
}

@fragment
@include plain.glsl
