@include light.glsl
// The colour of the plates, and how strongly the two lamps light them.
@property vec4 paint

@vertex
layout(location = 0) in vec3 position;

out vec2 ground;
out vec3 plate;
out vec3 seam;

const vec3 UP = vec3(0.0, 1.0, 0.0);

void main() {
    vec3 lamps = pointLights(position, UP) * properties.paint.a;
    float hoop = hoopLight(position);
    float fog = fogAt(position);
    vec3 colour = properties.paint.rgb * hemisphereAndSun(UP) + lamps * vec3(0.15, 0.08, 0.10) + CYAN * hoop * 0.09;
    ground = position.xz;
    plate = untone(mix(colour, FOG, fog));
    seam = untone(mix(colour * 1.7 + CYAN * 0.012 * properties.paint.a, FOG, fog));
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position, 1.0);
}

@fragment
// Hexagonal plates, round a sheriff's star.

in vec2 ground;
in vec3 plate;
in vec3 seam;
out vec4 fragment;

const vec2 CELL = vec2(1.0, 1.7320508);
const float PLATE_WIDTH = 1.9;

// How much of a pixel a line covers, at a distance from it.
float stroke(float away, float width, float pixel) {
    return clamp((width - abs(away)) / pixel + 0.5, 0.0, min(2.0 * width / pixel, 1.0));
}

// The distance to a five-pointed star that points along +Z: negative inside.
float star(vec2 at, float size) {
    const vec2 FOLD = vec2(0.809017, -0.587785);
    const vec2 MIRRORED = vec2(-0.809017, -0.587785);
    vec2 p = vec2(abs(at.x), at.y);
    p -= 2.0 * max(dot(FOLD, p), 0.0) * FOLD;
    p -= 2.0 * max(dot(MIRRORED, p), 0.0) * MIRRORED;
    return dot(vec2(abs(p.x), p.y - size), vec2(0.913, 0.408));
}

void main() {
    vec2 spread = fwidth(ground);
    float pixel = 0.6 * (spread.x + spread.y);
    vec2 at = ground / PLATE_WIDTH;
    vec2 a = mod(at, CELL) - 0.5 * CELL;
    vec2 b = mod(at - 0.5 * CELL, CELL) - 0.5 * CELL;
    vec2 local = dot(a, a) < dot(b, b) ? a : b;
    vec2 folded = abs(local);
    float toEdge = (0.5 - max(folded.x, dot(folded, 0.5 * CELL))) * PLATE_WIDTH;
    float tone = fract(dot(floor((at - local) * 2.0 / CELL + 0.5), vec2(0.618, 0.381)));

    vec2 fromBadge = ground - properties.badge;
    float ring = length(fromBadge) - 2.9;
    float plates = step(0.0, ring);
    float badge = star(fromBadge, 2.6);
    float lines = stroke(toEdge, 0.025, pixel) * plates;
    lines += 1.5 * stroke(ring, 0.05, pixel) + 1.2 * stroke(badge, 0.035, pixel);
    float shade = mix(badge < 0.0 ? 1.15 : 0.85, 0.92 + 0.16 * tone, plates);
    fragment = vec4(mix(plate * shade, seam, lines) + dither(gl_FragCoord.xy), 1.0);
}
