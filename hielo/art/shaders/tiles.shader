@property vec4 tile accent band
@vertex
@include vertex.glsl
@include lights.glsl

// `paint.a` carries how much the murk hides.
void main() {
    place = position;
    facing = normal;
    paint = vec4(hiddenAmongLights(position));
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position, 1.0);
}

@fragment
@include common.glsl

// The pool's walls and bottom. band: this module's top and floor, its pattern, and how far its
// shine has run (0 when there is none).

const float TILE = 0.2;

// Whether the tile at a column, and at a row counted from the middle of the band, is an accent.
float mosaic(vec2 cell, float pattern) {
    float row = abs(cell.y);
    if (pattern < 0.5) return step(row, 0.5) + step(abs(row - 2.0), 0.5) * step(mod(cell.x, 2.0), 0.5);
    if (pattern < 1.5) return step(abs(mod(cell.y + floor(1.6 * sway(cell.x * 0.63) + 0.5) + 2.0, 3.0)), 0.5) * step(row, 4.5);
    if (pattern < 2.5) return step(mod(floor(cell.x / 2.0) + floor(cell.y / 2.0), 2.0), 0.5) * step(abs(cell.y + 0.5), 4.0);
    if (pattern < 3.5) return step(mod(abs(mod(cell.x, 10.0) - 5.0) + row, 2.0), 0.5) * step(abs(mod(cell.x, 10.0) - 5.0) + row, 4.5);
    vec2 block = floor(cell / 6.0);
    vec3 luck = hash3(vec3(block, pattern));
    vec2 off = abs(cell - block * 6.0 - 2.0 - floor(luck.xy * 2.0));
    if (pattern < 4.5) return step(abs(length(off) - floor(luck.z * 3.0)), 0.45);
    return step(min(off.x, off.y), 0.5) * step(off.x + off.y, floor(luck.z * 2.6) + 0.5);
}

void main() {
    vec3 p = place;
    vec3 away = p - fyrox_cameraData.position;
    float far = length(away);
    vec3 v = away / far;
    float top = properties.band.x;
    float height = top - properties.band.y;
    float isBottom = step(0.5, facing.y);
    float isEnd = step(0.5, abs(facing.x));
    float down = top - p.y;
    vec2 at = mix(vec2(mix(p.x, p.z, isEnd), down - height * 0.55), p.xz, isBottom);
    vec2 cell = floor(at / TILE);
    vec2 within = abs(fract(at / TILE) - 0.5);
    vec3 luck = hash3(vec3(cell, isEnd + top));

    // Lane lines run along the bottom and up the end walls, where a bar crosses them.
    float lane = abs(mod(floor(p.z / TILE), 10.0) - 4.5);
    float bar = isBottom > 0.5 ? step(abs(abs(cell.x + 0.5) - 19.0), 1.0) : step(abs(cell.y + 2.5), 1.0);
    float stem = isBottom > 0.5 ? step(abs(cell.x + 0.5), 19.0) : step(-2.5, cell.y);
    float line = min(step(lane, 1.0) * stem + step(lane, 3.0) * bar, 1.0);
    float accent = max(isEnd, isBottom) > 0.5 ? line : mosaic(cell, properties.band.z);
    accent = max(accent, (1.0 - isBottom) * step(down, 0.22));
    vec3 c = mix(properties.tile.rgb, properties.accent.rgb, min(accent, 1.0)) * (0.95 + 0.07 * luck.x);

    float blur = far * 0.008 / max(-dot(v, facing), 0.25);
    float grout = ramp(0.455 - blur, 0.485 + blur, max(within.x, within.y)) * ramp(0.25, 0.0, blur);
    c = mix(c, mix(properties.tile.rgb, properties.accent.rgb, 0.4) * 0.85, grout * 0.75);

    vec2 lamp = vec2(mod(at.x, 4.0) - 2.0, down - 0.7);
    float toLamp = length(lamp) + isBottom * 9.0;
    float corner = mix(POOL.x - abs(p.x), POOL.y - abs(p.z), isEnd);
    float sun = sunlit(p + facing * 0.02) * max(dot(facing, SUN), 0.0);
    vec3 shade = properties.lamp.rgb * vec3(0.8, 0.86, 0.93) * (0.88 + 0.12 * ramp(0.0, 0.9, corner));
    c *= shade + vec3(0.42, 0.32, 0.16) * sun + 0.2 * properties.lamp.rgb * ramp(1.5, 0.1, toLamp);
    c = mix(c, vec3(0.55, 0.64, 0.74), ramp(0.2 + blur * TILE, 0.19, toLamp));
    c = mix(c, properties.lamp.rgb, ramp(0.155 + blur * TILE, 0.14, toLamp));
#ifndef QUICK
    vec3 n = normalize(facing + (luck - 0.5) * 0.09);
    c += 0.1 * gloss(dot(reflect(v, n), normalize(vec3(0.0, 0.3, 0.0) - v))) * (1.0 - grout);
#endif

    c = mix(c, properties.murk.rgb, paint.a);

#ifdef SHINE
    // The shine is a wave that circles the walls twice, and leaves tiles glinting behind it.
    float run = properties.band.w;
    float turn = fract(run * 2.0 - atan(p.x, p.z) / 3.1416 - cell.y * 0.012);
    float wave = ramp(0.3, 0.0, turn) + 0.7 * ramp(0.8, 1.0, sin(run * 40.0 + luck.y * 60.0)) * luck.z;
    float strength = ramp(0.0, 0.05, run) * ramp(1.0, 0.75, run);
    c = mix(c, mix(vec3(1.0, 0.95, 0.45), vec3(1.0), luck.x), min(wave, 1.0) * strength * (1.0 - 0.6 * grout));
#endif
    FragColor = vec4(c, 1.0);
}
