@include light.glsl
@blend add
@cull none

@vertex
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 corner;
layout(location = 2) in vec3 colour;

out vec3 place;
out vec3 light;

void main() {
    place = corner;
    light = colour * (1.5 / properties.exposure);
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position, 1.0);
}

@fragment
// `place` is from -1 to 1 across the quad, and then the number of its `Shape`.

in vec3 place;
in vec3 light;
out vec4 fragment;

float crater(vec2 centre, float radius) {
    return clamp((radius - distance(place.xy, centre)) * 25.0, 0.0, 1.0);
}

void main() {
    vec2 p = abs(place.xy);
    float squared = dot(p, p);
    float inside = max(1.0 - squared, 0.0);
    float strength;
    if (place.z < 0.5) {
        strength = inside * inside * inside;
    } else if (place.z < 1.5) {
        strength = min(inside * 14.0, 1.0) * (0.55 + 0.45 * squared * squared);
    } else if (place.z < 2.5) {
        strength = inside * inside * max(1.0 - 3.5 * sqrt(p.x * p.y), 0.0);
    } else if (place.z < 3.5) {
        strength = (1.0 - p.x) * (1.0 - p.x);
    } else {
        float craters = crater(vec2(-0.3, 0.3), 0.26) + crater(vec2(0.35, -0.1), 0.18)
            + crater(vec2(-0.1, -0.5), 0.15);
        strength = min(inside * 16.0, 1.0) * (1.0 - 0.4 * craters) * (0.75 + 0.25 * place.x);
    }
    fragment = vec4(light * strength, 0.0);
}
