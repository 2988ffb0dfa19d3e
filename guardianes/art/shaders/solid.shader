@include light.glsl

@vertex
@include parts.glsl

// Faces are flat, so lighting their corners is as good as lighting every pixel.

out vec3 lit;

void main() {
    mat3x4 place = partPlace();
    vec4 tint = partTexel(3);
    vec3 at = vec4(position, 1.0) * place;
    vec3 facing = normalize(vec4(normal, 0.0) * place);

    vec3 light = hemisphereAndSun(facing) + pointLights(at, facing) + CYAN * hoopLight(at);
    light += vec3(2.0, 1.3, 0.5) * properties.flash.w * lamp(properties.flash.xyz, 4.0, at, facing);
    vec3 toEye = normalize(fyrox_cameraData.position - at);
    float grazing = 1.0 - abs(dot(facing, toEye));
    // Seen against the sun, faces would be too dark to read.
    light += vec3(0.42, 0.38, 0.36) * (1.0 - grazing) * (0.5 - 0.5 * dot(toEye, TO_SUN));
    // A cold rim lifts figures off the floor. Part 0, the backdrop, has none.
    vec3 rim = (colour.rgb + 0.08) * vec3(0.2, 0.5, 0.9) * grazing * grazing * min(part, 1.0);
    vec3 shaded = mix(colour.rgb * light + rim, FOG, fogAt(at));

    lit = untone(mix(mix(colour.rgb, shaded, colour.a), tint.rgb, tint.a));
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(at, 1.0);
}

@fragment
in vec3 lit;
out vec4 fragment;

void main() {
    fragment = vec4(lit + dither(gl_FragCoord.xy), 1.0);
}
