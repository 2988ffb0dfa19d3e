// What is bright enough to bloom, at half the size.
@include screen.glsl
@property vec2 reach
@property float threshold

vec4 bright(vec2 at) {
    vec4 light = texture(image, at);
    return light * step(properties.threshold, S_Luminance(light.rgb));
}

void main() {
    vec2 a = properties.reach;
    vec2 b = vec2(a.x, -a.y);
    result = 0.25 * (bright(uv + a) + bright(uv - a) + bright(uv + b) + bright(uv - b));
}
