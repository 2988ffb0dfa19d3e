// Linear light to sRGB. The curve is Narkowicz's fit to ACES, and acts on the luminance alone.
@include screen.glsl
@texture black bloom
@property float exposure

void main() {
    vec3 light = texture(image, uv).rgb;
#ifdef BLOOM
    light += texture(bloom, uv).rgb;
#endif
    float x = S_Luminance(light) * properties.exposure;
    light *= properties.exposure * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14);
    // A fit to the sRGB curve, within half a step of 255. Roots are much cheaper than a power.
    vec3 root = sqrt(light);
    vec3 curve = -0.04963 * light + 0.81648 * root + 0.31288 * sqrt(root) - 0.08011;
    result = vec4(mix(12.92 * light, curve, step(0.0031308, light)), 1.0);
}
