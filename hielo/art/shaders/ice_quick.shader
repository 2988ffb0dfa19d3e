// The ice for the lowest quality. A vertex works out what `ice.shader` makes of plain ice and of frost
// there, and a pixel only finds how far from the one to the other its cups, cracks and grit take it.
@include shading.glsl
@include ice.glsl

const vec3 CRACKS = vec3(0.8, 0.2, 0.566);

@vertex
@include attributes.glsl
@include grain.glsl

// Then how squarely the eye looks through the cracks.
out vec4 place;
// The place among the cups, then among the layers.
out vec4 cupped;
// The two colours. Then how strong a crack is, and how deep it shows.
out vec4 plain;
out vec4 pale;
// How much each detail pales the ice. A cup's slope, and its ridge:
out vec4 relief;
// layers, grit, bubbles, and the lift's ring less the floor's seal:
out vec4 marks;
// powder, rime, and glints.
out vec3 cover;

void main() {
    vec3 p = position;
    vec3 n = normal;
    vec3 away = p - fyrox_cameraData.position;
    float far = length(away);
    vec3 v = away / far;
    vec3 ray = normalize(v - 0.35 * n);
    float time = properties.lamp.a;
    float top = properties.span.x;
    float open = colour.x;
    float isFloor = slant(0.05, 0.015, p.y - properties.span.y);
    float untouched = max(slant(0.03, 0.008, top - p.y), isFloor);
    float wet = clamp(1.0 - (time - colour.z) / 14.0, 0.0, 1.0);
    float dry = clamp((time - colour.z - 6.0) / 50.0, 0.0, 1.0);
    vec4 grain = grainAt(p, colour.a);
    vec3 kind = grain.xyz * (1.0 - isFloor);
    float black = ramp(0.2, 0.7, kind.x);
    float powder = ramp(0.3, 0.65, kind.y) * (1.0 - black);
    float last = properties.span.z * (1.0 - isFloor) * (1.0 - 0.8 * black);
    vec4 broad = patchesAt(p);

    float rime = broad.r + 0.35 * ramp(1.0, 0.0, min(POOL.x - abs(p.x), POOL.y - abs(p.z)));
    // The frost here, and where there is a little more rime.
    vec2 frosts = mix(0.62 * dry * open * ramp(0.0, 0.9, n.y) * smoothstep(0.25, 0.85, rime + vec2(0.0, 0.1)),
        0.1 + 0.4 * smoothstep(0.32, 0.62, rime + vec2(0.0, 0.1)), untouched) * (1.0 - 0.85 * isFloor) * (1.0 - black);
    float frost = max(frosts.x, 1.12 * powder);
    float frosting = (frosts.y - frosts.x) * 8.8;
    n = normalize(n + (broad.gba - 0.5) * 0.12);
    float front = max(-dot(v, n), 0.0);

    vec3 shallow = mix(properties.ice.rgb, mix(properties.nextIce.rgb, properties.nextDepths.rgb, 0.3), isFloor);
    vec3 deep = mix(properties.depths.rgb, properties.nextDepths.rgb * 0.85, isFloor);
    float glow = 0.55 + dot(n, vec3(0.15, 0.2, -0.13)) - 0.42 * front + 0.5 * (cloudAt(p, ray) - 0.5)
        + 0.7 * (1.0 - colour.y) - 0.95 * (1.0 - open) + 0.3 * far / (far + 3.5)
        + 0.3 * ramp(0.3, 0.0, top - p.y) - 0.45 * untouched + 0.3 * isFloor - 0.2 * wet;
    float shown = clamp(glow, -0.4, 1.15);
    vec3 c = mix(deep, shallow, shown) + vec3(-0.05, 0.2, 0.1) * shown * (1.0 - shown) * step(0.0, shown);
    float shade = 0.6 + 0.4 * ramp(0.0, 0.45, open);
    c = mix(c, vec3(0.04, 0.05, 0.11) + shallow * 0.16 * shown, black) * shade;
    vec3 white = mix(shallow, vec3(1.0), 0.62 + 0.2 * broad.b);
    float lace = kind.z * (0.85 - 0.6 * max(black, powder));
    c = mix(mix(c, white, frosts.x * 0.88), deep * 0.8, lace);
    white = mix(white, vec3(1.0), lace);
    // What a step of `glow` is worth on the way to white.
    float gap = max(dot(white - c, vec3(1.0)), 0.3);
    float paling = shade * (1.0 - frosts.x * 0.88) * (1.0 - lace) / gap;
    float glowing = paling * dot(mix(shallow - deep, shallow * 0.16, black), vec3(1.0)) * slant(1.25, 1.05, glow);

    // All that follows makes `c * kept + added` of either colour.
    float sun = sunlit(p);
    float lit = max(dot(n, SUN), 0.0);
    float pulse = sway(time * 3.0);
    vec3 kept = mix(properties.lamp.rgb, vec3(1.0), sun) * mix(vec3(0.72, 0.86, 0.96), vec3(1.04), 0.3 * open + 0.2 * n.y + 0.5 * lit * (0.3 + 0.7 * sun));
    vec3 added = mix(vec3(1.0), shallow, 0.5 - 0.4 * lit + 0.5 * (1.0 - open) + 0.12 * pulse) * last * 0.9;
    vec3 mirrored = reflect(v, n);
    float grazing = 1.0 - front;
    float mirror = (0.04 + 0.6 * grazing * grazing * grazing) * open * (1.0 - frost);
    added = mix(added, mix(shallow, skyColour(mirrored.y * 0.3), ramp(-0.1, 0.5, mirrored.y)) + 0.08, mirror);
    float sheen = gloss(dot(mirrored, SUN)) * (0.35 + 0.65 * sun) + 0.6 * gloss(dot(mirrored, normalize(vec3(0.0, 0.45, 0.0) - v)));
    added += vec3(0.8, 1.0, 1.0) * (1.0 - 0.7 * frost) * sheen * (0.14 + 0.1 * wet);
    float rim = last * ramp(0.97, 0.8, normal.y) * ramp(0.6, 0.15, -dot(v, normal)) * (0.7 + 0.2 * pulse);
    float murk = grain.w * (1.0 - 0.7 * last);
    added = mix(mix(added, vec3(1.0, 0.9, 0.2), rim), properties.murk.rgb, murk);
    kept *= (1.0 - 0.9 * last) * (1.0 - mirror) * (1.0 - rim) * (1.0 - murk);

    vec4 crack = textureLod(noise, (p + ray * 0.2) * vec3(0.11, 0.2, 0.11), 0.0);
    float clear = 0.6 * (1.0 - 0.6 * max(isFloor, black)) * (1.0 - lace);
    vec3 slope = (vec3(0.15, 0.2, -0.13) + 0.42 * v) * glowing + (0.12 * SUN + 0.5 * mirror * v) / gap;
    slope = (slope - n * dot(slope, n)) * mix(0.8, 0.03 + 0.3 * frost, untouched);
    float ridge = 0.1 * (1.0 - untouched) * glowing + 0.14 * black * dot(shallow, vec3(paling)) + 0.12 * frosting + 2.0 * last;

    place = vec4(p, dot(ray, CRACKS));
    cupped = vec4(p * 0.36 + broad.gba * 0.07, p.y * 2.6 + p.x * 0.12 + broad.r * 1.3);
    plain = vec4(c * kept + added, ramp(0.5, 0.58, crack.r) * clear);
    pale = vec4(white * kept + added, 0.25 + 1.1 * crack.b);
    relief = vec4(slope, ridge);
    marks = vec4(0.3 * (1.0 - untouched) * glowing, 0.14 * frosting / (1.0 + far * far * 0.15), 0.7 * clear,
        ramp(0.4, 0.8, normal.y) * (1.0 - isFloor) - isFloor);
    cover = vec3(kind.y * (1.0 - black), lace, 0.3 * frost * ramp(6.0, 2.0, far) * (1.0 - murk));
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(p, 1.0);
}

@fragment
in vec4 place;
in vec4 cupped;
in vec4 plain;
in vec4 pale;
in vec4 relief;
in vec4 marks;
in vec3 cover;
out vec4 FragColor;

// A number from 0 to 1 for each cell.
float luckOf(vec3 cell) {
    float luck = fract(dot(cell, vec3(0.1031, 0.3719, 0.7973)));
    return fract(luck * (luck * 173.3 + 41.7));
}

void main() {
    vec3 p = place.xyz;
    vec4 cup = texture(cups, cupped.xyz);
    float grit = luckOf(floor(p * 60.0));
    float layer = fract(cupped.w);
    float t = dot(cup.rgb - 0.5, relief.xyz) + relief.w * slant(0.12, 0.02, cup.a)
        + marks.x * (min(layer, 13.3 - 13.3 * layer) - 0.5) + marks.y * (grit - 0.5);

    float phase = fract(dot(p, CRACKS / 1.3));
    float toCrack = place.w > 0.0 ? 1.0 - phase : phase;
    float veil = max(1.1 - 1.55 * toCrack / (abs(place.w) * pale.w + 0.01), 0.0);
    t += plain.w * (0.55 * veil + 0.7 * slant(0.013, 0.0, toCrack));

    vec3 cell = floor(p * 5.0);
    float luck = luckOf(cell);
    vec3 off = p * 5.0 - cell - 0.2 - 0.6 * fract(luck * vec3(7.0, 31.0, 101.0));
    t += marks.z * clamp((0.03 * luck - dot(off, off)) * 60.0, 0.0, 0.7);

    vec2 seal = abs(fract(p.xz) - 0.5);
    t -= 0.25 * min(marks.w, 0.0) * slant(0.47, 0.495, max(seal.x, seal.y));
    t = mix(t, 1.0 + 0.5 * t, slant(0.23, 0.42, cover.x + 0.3 * grit - 0.3));
    t = mix(t, slant(0.27, 0.19, cup.a + 0.16 * grit), cover.y);
    vec3 c = mix(plain.rgb, pale.rgb, t) + cover.z * step(0.98, fract(grit * 17.0 + place.w));

#ifdef MARKED
    float ring = slant(0.055, 0.033, abs(dot(p.xz, p.xz) - 0.8464)) * max(marks.w, 0.0);
    c = mix(c, vec3(0.95, 0.85, 0.1), ring * dashes(p.zx));

    float spread = distance(p, properties.spot.xyz) / properties.spot.w;
    float hot = properties.heat.a * ramp(1.15, 0.0, spread);
    float churn = sway(properties.lamp.a * 17.0 + spread * 15.0);
    c = mix(c, vec3(0.95, 0.99, 1.0), hot * slant(0.6, 0.85, cup.g + hot * 0.35 * churn) * 0.6);
    c = mix(c, properties.heat.rgb, 0.75 * hot * slant(0.38, 0.04, spread));
#endif
    FragColor = vec4(c, 1.0);
}
