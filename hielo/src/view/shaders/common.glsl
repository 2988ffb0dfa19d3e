// Colours are worked out in sRGB, and turned at the end into what the engine must be given.

const vec3 SUN = vec3(0.45, 0.78, -0.435);
const vec2 POOL = vec2(5.0, 4.0);
const float EXPOSURE = 2.5;

// Undoes the engine's tone mapping, which it applies to luminance alone.
vec4 display(vec3 srgb, float alpha) {
    vec3 c = clamp(srgb, 0.0, 1.0);
    vec3 linear = c * (c * (c * 0.305 + 0.682) + 0.013);
    float seen = max(dot(linear, vec3(0.2126, 0.7152, 0.0722)), 0.0001);
    float y = min(seen, 0.93);
    float a = 2.43 * y - 2.51;
    float b = 0.59 * y - 0.03;
    float lit = (-b - sqrt(b * b - 0.56 * a * y)) / (2.0 * a);
    return vec4(linear * (lit / (seen * EXPOSURE)), alpha);
}

// How much sun reaches a point: all of it on the deck, and in the pool what clears the rim.
float sunlit(vec3 p) {
    float depth = max(-p.y, 0.0);
    vec2 clear = POOL - abs(p.xz + SUN.xz * (depth / SUN.y));
    float soft = 0.06 + 0.05 * depth;
    return p.y > -0.01 ? 1.0 : smoothstep(-soft, soft, min(clear.x, clear.y));
}

vec3 skyColour(float up) {
    float high = sqrt(max(up, 0.0));
    return mix(vec3(0.86, 0.94, 1.0), vec3(0.25, 0.56, 0.95), high);
}

vec3 hash3(vec3 p) {
    p = fract(p * vec3(0.1031, 0.1030, 0.0973));
    p += dot(p, p.yxz + 33.33);
    return fract((p.xxy + p.yxx) * p.zyx);
}

// A cheap power of 32, for highlights.
float gloss(float x) {
    x = max(x, 0.0);
    x *= x; x *= x; x *= x; x *= x;
    return x * x;
}
