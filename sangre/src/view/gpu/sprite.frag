in vec2 uv;
in vec4 colour;
out vec4 result;

void main() {
    float cover = texture(sprites, uv).a;
    result = colour * cover * cover;
}
