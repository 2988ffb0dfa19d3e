@include screen.glsl

void main() {
    result = texture(image, uv);
}
