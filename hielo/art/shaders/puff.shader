// Steam, glows and shadows.
@include card.glsl

void main() {
    FragColor = blended(paint.rgb, ramp(1.0, 0.0, length(facing.xy)));
}
