@blend alpha
@vertex
@include posed.glsl
@fragment
@include common.glsl

in float fade;

// A model seen through ice. `trick.y` is its opacity.
void main() {
    vec3 n = normalize(facing);
    float front = max(-dot(n, normalize(place - fyrox_cameraData.position)), 0.0);
    vec3 c = mix(paint.rgb * (0.7 + 0.25 * front), properties.tint.rgb, properties.tint.a);
    FragColor = vec4(c, properties.trick.y * (1.0 - 0.6 * fade) * ramp(0.0, 0.6, front));
}
