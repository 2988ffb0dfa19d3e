// What shading needs, in either stage. Colours are worked out in sRGB, as the screen shows them.

@texture volume noise cups
// The light's colour, and the time.
@property vec4 lamp

const vec3 SUN = vec3(0.45, 0.78, -0.435);
const vec2 POOL = vec2(5.0, 4.0);

// `smoothstep`, but for edges in either order: the built-in one is undefined when they fall.
float ramp(float from, float to, float x) {
    float t = clamp((x - from) / (to - from), 0.0, 1.0);
    return t * t * (3.0 - 2.0 * t);
}

// How much sun reaches a point: all of it on the deck, and in the pool what clears the rim.
float sunlit(vec3 p) {
    float depth = max(-p.y, 0.0);
    vec2 clear = POOL - abs(p.xz + SUN.xz * (depth / SUN.y));
    float soft = 0.06 + 0.05 * depth;
    return p.y > -0.01 ? 1.0 : ramp(-soft, soft, min(clear.x, clear.y));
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

// A straight `ramp`, for an edge too thin to show the difference.
float slant(float from, float to, float x) {
    return clamp((x - from) * (1.0 / (to - from)), 0.0, 1.0);
}

// Near enough a sine, from two parabolas.
float sway(float angle) {
    float turn = fract(angle * 0.15915) * 2.0 - 1.0;
    return 4.0 * turn * (abs(turn) - 1.0);
}
