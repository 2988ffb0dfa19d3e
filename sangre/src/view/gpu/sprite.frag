in vec3 uv;
in vec4 colour;
out vec4 result;

void main() {
    // Squared, so that a fade looks even once the picture is gamma-encoded.
    float cover = texture(spriteMap, uv.xy).a * colour.a;
    result = vec4(colour.rgb, 1.0 - uv.z) * cover * cover;
}
