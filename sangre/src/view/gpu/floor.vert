out vec3 place;
// The place in the atlas of tiles, and the matrix of a small step there.
out vec2 uv;
out vec4 turn;

void main() {
    place = position;
    uv = extra.xy;
    turn = (paint * 2.0 - 1.004) * 0.004;
    gl_Position = onScreen(position);
}
