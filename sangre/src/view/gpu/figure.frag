in vec4 colour;
#if FINE
in vec3 grain;
#endif
out vec4 result;

void main() {
    result = colour;
#if FINE
    result.rgb *= mix(1.0, texture(wearMap, grain.xy * 0.8).b * 2.0, grain.z);
#endif
}
