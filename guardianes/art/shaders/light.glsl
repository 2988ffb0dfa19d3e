// The night's lights. Colours are linear, and as they should reach the screen.

@property vec4 flash
@property vec2 badge
@property float radius exposure discHeight

const vec3 TO_SUN = vec3(0.56, 0.70, -0.44);
const vec3 SUN = vec3(0.98, 0.86, 0.76);
const vec3 SKY = vec3(0.38, 0.46, 0.70);
const vec3 GROUND = vec3(0.20, 0.18, 0.36);
const vec3 FOG = vec3(0.007, 0.014, 0.052);
const vec3 CYAN = vec3(0.03, 0.70, 1.0);
const vec3 RED = vec3(1.0, 0.03, 0.08);
const vec3 CYAN_LAMP = vec3(6.5, 3.2, 3.0);
const vec3 RED_LAMP = vec3(-6.5, 3.2, 7.0);

float lamp(vec3 lampAt, float reach, vec3 at, vec3 normal) {
    vec3 offset = lampAt - at;
    float squared = dot(offset, offset);
    float falloff = max(1.0 - squared / (reach * reach), 0.0);
    return falloff * falloff * max(dot(normal, offset) * inversesqrt(squared) * 0.8 + 0.2, 0.0);
}

vec3 pointLights(vec3 at, vec3 normal) {
    return CYAN * lamp(CYAN_LAMP, 11.0, at, normal) + RED * lamp(RED_LAMP, 11.0, at, normal);
}

vec3 hemisphereAndSun(vec3 normal) {
    return mix(GROUND, SKY, normal.y * 0.5 + 0.5) + SUN * max(dot(normal, TO_SUN), 0.0);
}

// The hoop lights what is near it.
float hoopLight(vec3 at) {
    float away = length(vec2(length(at.xz) - properties.radius, at.y - 0.3));
    return 1.0 / (1.0 + away * away * 0.9);
}

float fogAt(vec3 at) {
    return 1.0 - exp(-max(distance(at, fyrox_cameraData.position) - 11.0, 0.0) * 0.022);
}

// Undoes the ACES curve that the launcher will apply to the brightness.
vec3 untone(vec3 colour) {
    float bright = max(dot(colour, vec3(0.2127, 0.7152, 0.0722)), 0.00001);
    float y = min(bright, 0.94);
    float a = 2.51 - 2.43 * y;
    float b = 0.03 - 0.59 * y;
    float x = (sqrt(b * b + 0.56 * a * y) - b) / (2.0 * a);
    return colour * (x / (bright * properties.exposure));
}

// Half a step of the scene's 10-bit buffer, so that dark gradients show no bands.
float dither(vec2 pixel) {
    return (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 1023.0;
}
