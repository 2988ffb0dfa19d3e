// The mean of four points round the pixel. It also shrinks an oversampled picture.
@include screen.glsl
@property vec2 reach

void main() {
    vec2 a = properties.reach;
    vec2 b = vec2(a.x, -a.y);
    result = 0.25 * (texture(image, uv + a) + texture(image, uv - a) + texture(image, uv + b) + texture(image, uv - b));
}
