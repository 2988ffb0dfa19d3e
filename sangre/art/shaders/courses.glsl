// Painted courses: dark joints, and a tone for each stone.
float courses(vec2 at) {
    at.x += floor(at.y) * 0.37;
    vec2 edge = 0.5 - abs(fract(at) - 0.5);
    float tone = fract(dot(floor(at), vec2(0.754, 0.569)));
    return (0.5 + 0.5 * smoothstep(0.015, 0.1, min(edge.x * 1.7, edge.y))) * (0.85 + 0.4 * tone);
}
