@include shading.glsl

// The colour of a point of a baked model. `paint.a` is 1 less its glow.
vec3 shaded(vec3 place, vec3 facing, vec4 paint, float fade) {
    vec3 n = normalize(facing);
    vec3 away = place - fyrox_cameraData.position;
    float far = length(away);
    vec3 v = away / far;
    float sun = sunlit(place);
    vec3 ambient = mix(vec3(0.42, 0.52, 0.72), vec3(0.8, 0.87, 0.95), n.y * 0.5 + 0.5);
    vec3 light = ambient + vec3(0.18, 0.13, 0.04) * sun * max(dot(n, SUN), 0.0)
        + properties.lamp.rgb * (0.14 + 0.08 * (1.0 - sun)) * max(-dot(n, v), 0.0);
    vec3 base = mix(paint.rgb, properties.tint.rgb, properties.tint.a);
    vec3 c = base * mix(vec3(1.0), light, paint.a);
    c += 0.22 * gloss(dot(reflect(v, n), SUN));
    c = mix(c, skyColour(0.02), clamp((far - 12.0) * 0.014, 0.0, 0.6));
    return mix(c, properties.murk.rgb, fade);
}
