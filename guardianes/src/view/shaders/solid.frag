in vec3 lit;
out vec4 fragment;

void main() {
    fragment = vec4(lit + dither(gl_FragCoord.xy), 1.0);
}
