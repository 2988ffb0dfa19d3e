// A ribbon of water. `facing.y` is the distance travelled.
@include card.glsl

void main() {
    vec2 at = facing.xy;
    float across = 1.0 - at.x * at.x;
    float pulse = sway(at.y * 7.0 + at.x * 3.0) * sway(at.y * 2.9 - at.x * 5.0) + 0.5 * sway(at.y * 17.0 + at.x * 9.0);
    float cover = ramp(0.0, 0.7, across + 0.25 * pulse - 0.2) * (0.8 + 0.2 * pulse);
    FragColor = blended(mix(paint.rgb, vec3(1.0), 0.6 * ramp(0.75, 1.5, across + 0.45 * pulse)), cover);
}
