@include common.glsl

@vertex
@include vertex.glsl
@include terrain.glsl

@fragment
@include ground.glsl

// A tile's model. Its foot is 0.05 below the level of feet, and it is 0.06 high.
in vec3 place;
in vec4 colour;
in vec4 surface;
out vec4 result;

void main() {
    vec2 slope = -surface.xz / max(surface.y, 0.55);
    // A normal is shortest where it turns, which is where an edge is worn.
    vec3 stone = sqrt(colour.rgb) * (1.0 + 0.6 * (1.0 - length(surface.xyz)));
    result = vec4(ground(place, glowAt(place.xz), stone, 0.917 + place.y * 8.33, slope), 1.0);
}
