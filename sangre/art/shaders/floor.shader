@include common.glsl

@vertex
@include vertex.glsl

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

@fragment
@include ground.glsl

// A tile's picture, lying on the soil.
in vec3 place;
in vec2 uv;
in vec4 turn;
out vec4 result;

void main() {
    Glow glow = glowAt(place.xz);
    vec4 here = texture(tileMap, uv);
    // The height a little nearer the light gives the slope towards it.
    vec2 way = glow.way + vec2(-0.25, 0.2);
    float nearer = texture(tileMap, uv + mat2(turn.xy, turn.zw) * way).a;
    result = vec4(ground(place, glow, here.rgb, here.a, way * (nearer - here.a) * 4.5), 1.0);
}
