@blend alpha
@cull none
@vertex
@include world.glsl
@fragment
@include common.glsl

// Everything that blends. `facing.xy` runs from -1 to 1 across a card, except that on a stream
// `facing.y` is the distance travelled. `facing.z` is the Shape.
void main() {
    vec2 at = facing.xy;
    float shape = facing.z;
    float edge = length(at);
    vec3 c = paint.rgb;
    float cover;
    if (shape < 0.5) {
        cover = ramp(1.0, 0.0, edge);
    } else if (shape < 1.5) {
        cover = ramp(1.0, 0.7, edge);
        c = mix(c * 0.8, vec3(1.0), ramp(0.6, 0.1, length(at - vec2(-0.25, 0.3))));
    } else if (shape < 2.5) {
        cover = ramp(0.14, 0.02, abs(edge - 0.85));
    } else if (shape < 3.5) {
        cover = ramp(1.0, 0.7, sqrt(abs(at.x)) + sqrt(abs(at.y)));
    } else if (shape < 4.5) {
        float shine = ramp(0.24, 0.16, length(at - vec2(-0.35, 0.42)));
        cover = ramp(1.0, 0.95, edge) * (0.3 + 0.7 * max(ramp(0.6, 0.9, edge), shine));
    } else if (shape < 5.5) {
        cover = step(abs(at.x) * 1.5 + abs(at.y + 0.4 * at.x), 1.0);
        c *= 0.8 + 0.2 * step(0.0, at.x);
    } else {
        float across = 1.0 - at.x * at.x;
        float pulse = sin(at.y * 7.0 + at.x * 3.0) * sin(at.y * 2.9 - at.x * 5.0) + 0.5 * sin(at.y * 17.0 + at.x * 9.0);
        cover = ramp(0.0, 0.7, across + 0.25 * pulse - 0.2) * (0.8 + 0.2 * pulse);
        c = mix(c, vec3(1.0), 0.6 * ramp(0.75, 1.5, across + 0.45 * pulse));
    }
    // White steam and spray shine, so they cover more than their share.
    float clear = 1.0 - clamp(paint.a * cover, 0.0, 1.0);
    FragColor = vec4(c, 1.0 - clear * mix(1.0, clear, ramp(0.7, 0.95, c.g)));
}
