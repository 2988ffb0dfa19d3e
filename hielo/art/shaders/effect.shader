// The small shapes: a drop, a ring, a star, a bubble and a shard.
@include card.glsl

void main() {
    vec2 at = facing.xy;
    float shape = facing.z;
    float edge = length(at);
    vec3 c = paint.rgb;
    float cover;
    if (shape < 1.5) {
        cover = ramp(1.0, 0.7, edge);
        c = mix(c * 0.8, vec3(1.0), ramp(0.6, 0.1, length(at - vec2(-0.25, 0.3))));
    } else if (shape < 2.5) {
        cover = ramp(0.14, 0.02, abs(edge - 0.85));
    } else if (shape < 3.5) {
        cover = ramp(1.0, 0.7, sqrt(abs(at.x)) + sqrt(abs(at.y)));
    } else if (shape < 4.5) {
        float shine = ramp(0.24, 0.16, length(at - vec2(-0.35, 0.42)));
        cover = ramp(1.0, 0.95, edge) * (0.3 + 0.7 * max(ramp(0.6, 0.9, edge), shine));
    } else {
        cover = step(abs(at.x) * 1.5 + abs(at.y + 0.4 * at.x), 1.0);
        c *= 0.8 + 0.2 * step(0.0, at.x);
    }
    FragColor = blended(c, cover);
}
