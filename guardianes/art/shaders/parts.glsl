// A vertex of a puppet, and the texture that says where its part is.

@texture white parts

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 colour;
layout(location = 3) in float part;

vec4 partTexel(int which) {
    int index = int(part);
    return texelFetch(parts, ivec2((index & 63) * 4 + which, index >> 6), 0);
}

// Multiply a row vector by it.
mat3x4 partPlace() {
    return mat3x4(partTexel(0), partTexel(1), partTexel(2));
}
