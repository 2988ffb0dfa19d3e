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
    result = S_LinearToSRGB(vec4(light, 1.0));
}
