@include ice.glsl

@vertex
@include vertex.glsl
@include grain.glsl

out vec4 grain;

void main() {
    place = position;
    facing = normal;
    paint = colour;
    grain = grainAt(position, colour.a);
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position, 1.0);
}

@fragment
@include common.glsl

in vec4 grain;

// Ice is opaque to the engine. Its depth is drawn by following the refracted ray a short way in,
// through sheets of cracks and a lattice of bubbles.

// The brightness of the nearest crack of one family of parallel planes.
float crack(vec3 p, vec3 ray, vec3 plane, float spacing, float salt) {
    float along = dot(ray, plane);
    float phase = dot(p, plane) / spacing;
    float run = (along > 0.0 ? 1.0 - fract(phase) : fract(phase)) * spacing / max(abs(along), 0.02);
    vec3 at = p + ray * min(run, 2.0);
    vec4 n = texture(noise, at * vec3(0.11, 0.2, 0.11) + salt);
    float sheet = ramp(0.5, 0.58, n.r);
    float veil = (0.25 + 0.6 * n.g) * ramp(0.25 + 1.1 * n.b, 0.0, run);
    return sheet * (veil + 0.7 * ramp(0.035, 0.0, run * abs(along) * 2.0));
}

float bubble(vec3 p, vec3 ray, float run, float cells) {
    vec3 at = (p + ray * run) * cells;
    vec3 luck = hash3(floor(at));
    vec3 off = fract(at) - 0.3 - 0.4 * luck;
    float size = 0.03 + 0.1 * luck.y * luck.z;
    float edge = length(off - ray * dot(off, ray)) / size;
    return step(0.45, luck.x) * ramp(1.0, 0.75, edge) * (0.45 + 0.55 * edge) * ramp(0.32, 0.2, length(off));
}

void main() {
    vec3 p = place;
    vec3 away = p - fyrox_cameraData.position;
    float far = length(away);
    vec3 v = away / far;
    float time = properties.lamp.a;
    float top = properties.span.x;
    float bottom = properties.span.y;
    float isFloor = ramp(bottom + 0.05, bottom + 0.015, p.y);
    float wet = clamp(1.0 - (time - paint.z) / 14.0, 0.0, 1.0);
    vec3 kind = grain.xyz * (1.0 - isFloor);
    float black = ramp(0.3, 0.6, kind.x);
    float last = properties.span.z * (1.0 - isFloor) * (1.0 - 0.8 * black);

    vec3 smoothNormal = normalize(facing);
    vec4 broad = patchesAt(p);
    float untouched = max(ramp(top - 0.03, top - 0.008, p.y), isFloor);
    vec4 cup = texture(cups, p * 0.36 + broad.gba * 0.07);
    float ridge = ramp(0.14, 0.0, cup.a);
    float rim = ramp(1.0, 0.0, min(POOL.x - abs(p.x), POOL.y - abs(p.z)));
    vec3 grit = hash3(floor(p * 60.0));
    // Frost covers the untouched top but for a few clear windows, and creeps back as melted ice dries.
    float dry = clamp((time - paint.z - 6.0) / 50.0, 0.0, 1.0);
    float rime = broad.r + 0.12 * ridge + 0.14 * (grit.y - 0.5) / (1.0 + far * far * 0.15) + 0.35 * rim;
    float frost = mix(0.62 * dry * paint.x * ramp(0.25, 0.85, rime) * ramp(0.0, 0.9, smoothNormal.y),
        0.1 + 0.4 * ramp(0.32, 0.62, rime), untouched) * (1.0 - 0.85 * isFloor);
    float powder = ramp(0.35, 0.6, kind.y + 0.3 * (grit.z - 0.5));
    frost = max(frost, 1.12 * powder) * (1.0 - black);

    vec3 toSpot = p - properties.spot.xyz;
    float spread = length(toSpot) / properties.spot.w;
    float hot = properties.heat.a * ramp(1.15, 0.0, spread);
    vec3 ripple = toSpot / properties.spot.w * hot * 0.7 * sin(spread * 24.0 - time * 22.0 + cup.a * 5.0);
    vec3 dent = cup.rgb - 0.5;
    dent -= smoothNormal * dot(dent, smoothNormal);
    vec3 n = normalize(smoothNormal + ripple + (broad.gba - 0.5) * 0.12 + dent * mix(0.8, 0.03 + 0.3 * frost, untouched));
    float front = max(-dot(v, n), 0.0);
    vec3 ray = normalize(v - 0.35 * mix(smoothNormal, n, 0.2));

    // Light comes from above, through thin ice and from far off; crevices and ice seen head on are deep.
    vec3 shallow = mix(properties.ice.rgb, mix(properties.nextIce.rgb, properties.nextDepths.rgb, 0.3), isFloor);
    vec3 deep = mix(properties.depths.rgb, properties.nextDepths.rgb * 0.85, isFloor);
    float cloud = cloudAt(p, ray);
    // Each winter left a layer, pale at its top and dark below.
    float stratum = fract(p.y * 2.6 + p.x * 0.12 + broad.r * 1.3);
    stratum = (stratum * ramp(1.0, 0.93, stratum) - 0.5) * (1.0 - untouched);
    float glow = 0.55 + 0.3 * stratum + 0.2 * n.y + 0.2 * dot(n, vec3(0.75, 0.0, -0.65)) - 0.42 * front + 0.5 * (cloud - 0.5)
        + 0.7 * (1.0 - paint.y) - 0.95 * (1.0 - paint.x) + 0.3 * far / (far + 3.5) + 0.1 * ridge * (1.0 - untouched)
        + 0.3 * ramp(0.3, 0.0, top - p.y) - 0.45 * untouched + 0.3 * isFloor - 0.2 * wet;
    glow = clamp(glow, -0.4, 1.15);
    vec3 c = mix(deep, shallow, glow) + vec3(-0.05, 0.2, 0.1) * glow * (1.0 - glow) * step(0.0, glow);

    // The lane lines of the pool's bottom, far down.
    float lane = abs(fract((p.z + ray.z * 1.3 / max(-ray.y, 0.2)) * 0.5) - 0.5);
    c = mix(c, deep * vec3(0.4, 0.7, 0.95), 0.35 * ramp(0.12, 0.03, lane) * ramp(0.25, 0.6, -ray.y) * untouched);
    c = mix(c, vec3(0.04, 0.05, 0.11) + shallow * (0.16 * glow + 0.14 * ridge), black);
    c *= 0.6 + 0.4 * ramp(0.0, 0.45, paint.x);

    float inner = crack(p, ray, vec3(0.8, 0.2, 0.566), 1.3, 0.0);
    inner += 0.8 * bubble(p, ray, 0.16, 5.0);
    inner += crack(p, ray, vec3(-0.5, 0.3, 0.812), 1.7, 0.37);
    inner += crack(p, ray, vec3(0.9, -0.35, -0.26), 0.9, 0.71) * 0.6 + 0.45 * bubble(p, ray, 0.5, 3.1);
    c = mix(c, mix(shallow, vec3(1.0), 0.7), min(inner * 0.6, 0.85) * (1.0 - 0.6 * max(isFloor, black)));

    // The floor is the next module, sealed under a grid until this one is done.
    vec2 seal = abs(fract(p.xz) - 0.5);
    c = mix(c, shallow, 0.45 * isFloor * ramp(0.48 - far * 0.002, 0.495, max(seal.x, seal.y)));

    float sun = sunlit(p);
    float lit = max(dot(n, SUN), 0.0);
    c = mix(c, mix(shallow, vec3(1.0), 0.62 + 0.2 * broad.b - 0.12 * ridge + 0.3 * inner), frost * 0.88);
    // Rime is a white lace over deep ice.
    c = mix(c, mix(deep * 0.8, vec3(1.0), ramp(0.2, 0.1, cup.a + 0.16 * (grit.y - 0.5))), kind.z * (0.85 - 0.6 * max(black, powder)));
    c *= mix(properties.lamp.rgb, vec3(1.0), sun) * mix(vec3(0.72, 0.86, 0.96), vec3(1.04), 0.3 * paint.x + 0.2 * n.y + 0.5 * lit * (0.3 + 0.7 * sun));
    c = mix(c, mix(vec3(1.0), shallow, 0.5 - 0.25 * ridge - 0.4 * lit + 0.5 * (1.0 - paint.x) + 0.12 * sin(time * 3.0)), last * 0.9);

    vec3 mirrored = reflect(v, n);
    float grazing = 1.0 - front;
    grazing *= grazing * grazing;
    vec3 surroundings = mix(shallow, skyColour(mirrored.y * 0.3), ramp(-0.1, 0.5, mirrored.y));
    c = mix(c, surroundings + 0.08, (0.04 + 0.6 * grazing) * paint.x * (1.0 - frost));
    float sheen = gloss(dot(mirrored, SUN)) * (0.35 + 0.65 * sun) + 0.6 * gloss(dot(mirrored, normalize(vec3(0.0, 0.45, 0.0) - v)));
    c += vec3(0.8, 1.0, 1.0) * (1.0 - 0.7 * frost) * (sheen * 0.14 + sheen * sheen * sheen * (0.06 + 0.25 * wet));
    c += frost * step(0.98, fract(grit.x + v.x + v.z)) * 0.3 * ramp(6.0, 2.0, far);

    c = mix(c, vec3(1.0, 0.9, 0.2), last * ramp(0.97, 0.8, smoothNormal.y) * ramp(0.6, 0.15, -dot(v, smoothNormal)) * (0.7 + 0.2 * sin(time * 3.0)));

    c = mix(c, properties.murk.rgb, grain.w * (1.0 - 0.7 * last));

    // A dashed ring marks the ice that holds the lift up.
    float ring = ramp(0.03, 0.018, abs(length(p.xz) - 0.92)) * ramp(0.4, 0.8, smoothNormal.y);
    c = mix(c, vec3(0.95, 0.85, 0.1), ring * (1.0 - isFloor) * dashes(p.zx));
    c = mix(c, vec3(0.95, 0.99, 1.0), hot * ramp(0.55, 0.9, cup.g + hot * 0.35 * sin(time * 17.0 + spread * 15.0)) * 0.6);
    c = mix(c, properties.heat.rgb, 0.75 * hot * ramp(0.42, 0.0, spread));
    FragColor = vec4(c, 1.0);
}
