@include common.glsl

@vertex
@include vertex.glsl
@include terrain.glsl

@fragment
// `surface` is the normal, and the grain: 0 for none, 1 for rock and 2 for masonry.
in vec3 place;
in vec4 colour;
in vec4 surface;
out vec4 result;

@include courses.glsl

void main() {
    vec3 normal = normalize(surface.xyz);
    Glow glow = glowAt(place.xz + normal.xz * 0.3);
    bool level = normal.y > 0.7;
    float rocky = min(surface.w, 1.0);
    float masonry = clamp(surface.w - 1.0, 0.0, 1.0);
    vec2 along = level ? place.xz : vec2(place.x + place.z, place.y * 1.7);
    vec3 crag = texture(cragMap, along * 0.125).rgb;
    vec2 slope = slopeOf(crag) * rocky * (level ? 1.0 - 0.7 * masonry : 0.3);
    vec3 bump = level ? vec3(slope.x, 0.0, slope.y) : slope.xyx * 0.5;
    float shade = mix(1.0, mix(crag.b * 2.0, (0.6 + crag.b * 0.8) * courses(along * vec2(1.1, 1.7)), masonry), rocky);
#ifdef FINE
    vec3 share = normal * normal * normal * normal;
    share /= share.x + share.y + share.z;
    vec3 x = texture(rockMap, place.zy).rgb;
    vec3 y = texture(gritMap, place.xz * 0.5).rgb;
    vec3 z = texture(rockMap, place.xy).rgb;
    float grained = 0.3 + 0.55 * rocky;
    bump += (vec3(0.0, slopeOf(x).yx) * share.x + vec3(slopeOf(y), 0.0).xzy * share.y + vec3(slopeOf(z), 0.0) * share.z) * grained;
    shade *= mix(1.0, dot(vec3(x.b, y.b, z.b), share) * 2.0, grained);
#endif
    // Moss or soot lies in patches, on ledges and where the damp rises.
    float patches = textureLod(cellMap, place.xz * properties.extent.x, 0.0).b;
    float damp = patches + (1.0 - shade) * 0.4 + normal.y * 0.12 + max(0.45 - place.y, 0.0) * 0.5;
    float mossy = smoothstep(0.0, 0.22, damp - 1.0 + properties.moss.a * 0.6) * rocky;
    vec3 clay = mix(colour.rgb, properties.moss.rgb * min(colour.g * 12.0, 1.3), mossy * 0.65) * shade;
    // A normal is shortest where it turns, which is where an edge is worn.
    clay *= (1.0 + 1.8 * (1.0 - length(surface.xyz))) * min(0.4 + place.y * 0.75 + (1.0 - rocky), 1.0);

    // Lights hang at a man's height, so they graze the tops.
    float above = 1.0 - 0.7 * smoothstep(0.75, 0.95, normal.y) * step(1.0, place.y);
    float facet = 0.24 + 0.9 * pow(max(dot(normal, vec3(-0.5, 0.75, 0.43)), 0.001), 3.0);
    normal = normalize(normal - bump);
    float lit = max(dot(normal, towardsLight(glow)) * 0.8 + 0.2, 0.0) * above;
    vec3 moon = properties.moon.rgb * (0.3 + 1.7 * max(dot(normal, vec3(-0.55, 0.7, 0.45)), 0.0));
    vec3 shown = graded(clay * (glow.colour * lit + moon), place, glow);
    result = vec4(mix(colour.rgb * facet * properties.mood.z, shown, colour.a), 1.0);
}
