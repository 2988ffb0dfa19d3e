@include light.glsl
// Overlapping shadows are no darker.
@blend multiply
@once

@vertex
@include parts.glsl

// The ground is flat, so a figure flattened along the sun's rays is its exact shadow.

out float fog;

void main() {
    mat3x4 place = partPlace();
    vec3 at = vec4(position, 1.0) * place;
    bool inDesert = length(vec2(place[0].w, place[2].w)) > properties.radius + 1.0;
    float ground = inDesert ? -properties.discHeight : 0.0;
    at -= TO_SUN * (max(at.y - ground, 0.0) / TO_SUN.y);
    at.y = ground + 0.015;
    fog = fogAt(at);
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(at, 1.0);
}

@fragment
in float fog;
out vec4 fragment;

void main() {
    fragment = vec4(mix(vec3(0.32, 0.34, 0.44), vec3(1.0), fog), 1.0);
}
