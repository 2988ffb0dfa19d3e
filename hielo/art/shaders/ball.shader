@vertex
@include world.glsl
@fragment
@include common.glsl

// A ball of water, shaded as a sphere on a card that faces the eye. `facing.xy` runs from -1 to 1
// across the card, and `paint.a` is the flash of a merge.
void main() {
    vec2 at = facing.xy;
    float edge = dot(at, at);
    if (edge > 1.0) discard;
    vec3 n = vec3(at, sqrt(1.0 - edge));
    vec3 c = paint.rgb * (0.72 + 0.3 * n.z - 0.1 * at.y);
    // Light comes in at the top and gathers in a crescent at the bottom.
    float crescent = ramp(0.75, 0.1, length(at - vec2(0.14, -0.58))) * ramp(0.05, 0.45, n.z);
    c = mix(c, paint.rgb * 0.6 + vec3(0.22, 0.48, 0.5), 0.75 * crescent);
    c = mix(c, vec3(0.75, 0.9, 1.0), 0.4 * ramp(0.5, 0.9, edge) * ramp(0.1, 0.9, at.y));
    c = mix(c, paint.rgb * 0.5, ramp(0.82, 1.0, edge));
    c = mix(c, vec3(1.0), 0.95 * ramp(0.21, 0.15, length((at - vec2(-0.33, 0.45)) * vec2(0.85, 1.2))));
    c = mix(c, vec3(1.0), 0.7 * ramp(0.08, 0.05, length(at - vec2(-0.58, 0.16))));
    FragColor = vec4(mix(c, vec3(0.9, 0.98, 1.0), paint.a), 1.0);
}
