use super::bounds::Bounds;
use super::figure::Figure;
use super::language::{self, Model};
use super::mesh::{self, Triangle, area_vector, corners};
use super::{file, render};
use anyhow::Result;
use glam::{Vec3, Vec4};
use std::collections::BTreeMap;
use std::f32::consts::PI;

fn last_model(text: &str) -> Result<Model> {
    language::models(&language::parse("a.model", text)?)?.pop().expect("the text has a model")
}

/// The figure of `model m OPTIONS`, with `;` between the lines of its block.
fn figure(options: &str, lines: &str) -> Figure {
    last_model(&format!("model m {options}\n  {}", lines.replace(';', "\n  "))).unwrap().figure
}

fn triangles(options: &str, lines: &str) -> Vec<Triangle> {
    mesh::build(&figure(options, lines)).unwrap().concat()
}

fn centres(figure: &Figure) -> Vec<[f32; 3]> {
    let centres = figure.solids.iter().map(|solid| solid.transform.translation);
    centres.map(|centre| ((centre * 1000.0).round() / 1000.0).to_array()).collect()
}

fn volume(mesh: &[Triangle]) -> f32 {
    mesh.iter().map(corners).map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum()
}

fn area_where(mesh: &[Triangle], is_wanted: impl Fn(Vec4) -> bool) -> f32 {
    let wanted = mesh.iter().filter(|triangle| triangle.iter().all(|v| is_wanted(v.tint)));
    wanted.map(|triangle| area_vector(corners(triangle)).length() / 2.0).sum()
}

/// Whether every edge is walked as often one way as the other.
fn is_closed(mesh: &[Triangle]) -> bool {
    let mut balance = BTreeMap::new();
    for points in mesh.iter().map(corners) {
        let [a, b, c] = points.map(|point| (point * 4001.0 + 0.3).floor().as_ivec3().to_array());
        for (from, to) in [(a, b), (b, c), (c, a)] {
            *balance.entry((from.min(to), from.max(to))).or_insert(0) += from.cmp(&to) as i32;
        }
    }
    balance.values().all(|sum| *sum == 0)
}

#[track_caller]
fn assert_near(found: f32, expected: f32, share: f32) {
    assert!((found - expected).abs() <= expected * share, "{found} is not near {expected}");
}

#[test]
fn expressions_follow_the_usual_rules() {
    for (text, expected) in [
        ("1+2*3,(1+2)*3,-2--3", [7.0, 9.0, 1.0]),
        ("v*2+(0, 1, 0)", [2.0, 5.0, 6.0]),
        ("v.z,-7%3,(1<2)+(2==3)", [3.0, 2.0, 1.0]),
        ("sin(30),max(1,4,2),pick(4,7,8,9)", [0.5, 4.0, 8.0]),
        ("mix(v,v*3,.5)", [2.0, 4.0, 6.0]),
        ("rand(1,2)==rand(1,2),rand(1)==rand(2),rand(5)<1", [1.0, 0.0, 1.0]),
    ] {
        assert_eq!(
            centres(&figure("", &format!("let v = 1,2,3;sphere {text} 1 #fff"))),
            [expected]
        );
    }
    let colour = figure("", "sphere 0,0,0 1 #f80*.5").solids[0].colour.unwrap();
    assert!(colour.abs_diff_eq(Vec3::new(0.5, 0.2667, 0.0), 1e-3));
}

#[test]
fn placement_scales_then_turns_then_moves_then_copies() {
    let placed = |lines| centres(&figure("", lines));
    assert_eq!(placed("group scale=2 rot=90,90,0 at=0,5,0;  box 0,1,0 1 #fff"), [[2.0, 5.0, 0.0]]);
    assert_eq!(placed("box 1,0,0 1 #fff scale=3 rot=0,90,0"), [[1.0, 0.0, 0.0]]);
    assert_eq!(placed("box 0,0,1 1 #fff ring=4")[1], [1.0, 0.0, 0.0]);
    let copies = placed("box 1,0,0 1 #fff repeat=2 step=0,1,0 mirror");
    assert_eq!(copies, [[1.0, 0.0, 0.0], [1.0, 1.0, 0.0], [-1.0, 0.0, 0.0], [-1.0, 1.0, 0.0]]);
}

#[test]
fn arguments_override_defaults_and_lets() {
    let text = "def post x=1 y=x+1\n  let z = 3\n  for i 2\n    if i\n      box x,y,z 1 #fff
    else\n      box far,0,0 1 #fff\nmodel m\n  let far = 9\n  use post\n  use post x=4 z=0";
    let expected = [[9.0, 0.0, 0.0], [1.0, 2.0, 3.0], [9.0, 0.0, 0.0], [4.0, 5.0, 0.0]];
    assert_eq!(centres(&last_model(text).unwrap().figure), expected);
}

#[test]
fn a_baked_model_has_each_part_with_its_mesh_about_the_pivot() {
    let lines = "part body pivot=0,1,0;  box 0,1,0 1 #808080;  part arm pivot=1,2,0 mirror;\
                 \x20   box 2,2,0 1 #f00 glow;    part hand pivot=3,2,0";
    let figure = figure("ao=0", lines);
    let bytes =
        file::pack(&figure.parts, &mesh::build(&figure).unwrap(), "test").to_bytes().unwrap();
    let model = shared::model::Model::read(&bytes).unwrap();
    let nodes: Vec<_> = model
        .parts
        .iter()
        .map(|part| (&*part.name, part.offset, !part.mesh.triangles.is_empty()))
        .collect();
    let expected = [
        ("body", [0.0, 1.0, 0.0], true),
        ("arm_l", [1.0, 1.0, 0.0], true),
        ("hand_l", [2.0, 0.0, 0.0], false),
        ("arm_r", [-1.0, 1.0, 0.0], true),
        ("hand_r", [-2.0, 0.0, 0.0], false),
    ];
    assert_eq!(nodes, expected);
    let mesh = file::read(&bytes).unwrap();
    let bounds = Bounds::of(mesh.iter().flat_map(corners));
    assert_eq!((bounds.min, bounds.max), (Vec3::new(-2.5, 0.5, -0.5), Vec3::new(2.5, 2.5, 0.5)));
    assert_near(area_where(&mesh, |tint| tint == Vec4::new(1.0, 0.0, 0.0, 1.0)), 12.0, 1e-4);
    assert_near(
        area_where(&mesh, |tint| (tint.y - 0.216).abs() < 1e-3 && tint.w == 0.0),
        6.0,
        1e-4,
    );
}

#[test]
fn every_shape_is_closed_and_has_its_volume_whether_exact_or_sampled() {
    for (shape, expected) in [
        ("sphere 1,2,3 1,.5,.8 #fff", 0.4 * 4.0 / 3.0 * PI),
        ("capsule 0,0,0 1,1,1 .5 #fff", PI * 0.25 * 3f32.sqrt() + PI / 6.0),
        ("cylinder 0,1,0 0,-1,0 1 #fff", 2.0 * PI),
        ("cylinder 0,0,0 0,2,0 1 #fff round=1", 4.0 / 3.0 * PI),
        ("cone 0,0,0 0,0,3 1 #fff sides=4", 2.0),
        ("box 0,0,0 1,2,3 #fff rot=10,20,30 scale=-1,1,1", 6.0),
        ("box 0,0,0 2 #fff round=.5", 4.0 + 0.75 * PI + PI / 6.0),
        ("torus 0,0,0 1 .3 #fff", 2.0 * PI * PI * 0.09),
        ("torus 0,0,0 1 .3 #fff arc=180", PI * PI * 0.09 + 0.036 * PI),
        ("tube 0,0,0 0,1,0 0,2,0 #fff r=.5", PI / 2.0 + PI / 6.0),
        ("prism 0,0,0 1 0,0 0,2 1,2 1,1 2,1 2,0 #fff", 3.0),
        ("lathe 0,0,0 1,0 1,1 .5,1 .5,.5 #fff", PI * 0.875),
    ] {
        for lines in [shape.to_owned(), format!("{shape};keep box 0,0,0 99")] {
            let mesh = triangles("tris=2000 ao=0 detail=.5", &lines);
            assert!(is_closed(&mesh), "{lines}");
            assert_near(volume(&mesh), expected, 0.04);
            let faces_out =
                |t: &Triangle| t.iter().all(|v| v.normal.dot(area_vector(corners(t))) > 0.0);
            assert!(mesh.iter().filter(|t| !faces_out(t)).count() <= mesh.len() / 100, "{lines}");
        }
    }
}

#[test]
fn a_shape_with_no_depth_is_one_face() {
    for (shape, normal) in
        [("box 0,0,0 1,0,1 #fff", Vec3::Y), ("prism 0,0,0 0 0,0 0,1 2,0 #fff", Vec3::Z)]
    {
        let sum: Vec3 = triangles("", shape).iter().map(corners).map(area_vector).sum();
        assert_eq!(sum, normal * 2.0);
    }
}

#[test]
fn blending_bridges_and_cutting_lines_the_hole() {
    let is_at_waist = |point: &Vec3| point.x.abs() < 0.05 && point.length() > 0.15;
    let blended = triangles("ao=0", "sphere 1,0,0 .99 #fff mirror blend=.5");
    assert!(blended.iter().flat_map(corners).any(|point| is_at_waist(&point)));
    assert!(volume(&blended) > 2.0 * 4.0 / 3.0 * PI * 0.97);
    let drilled = triangles("ao=0", "box 0,0,0 2 #fff;cut cylinder 0,-2,0 0,2,0 .5 #f00");
    assert_near(volume(&drilled), 8.0 - PI / 2.0, 0.02);
    assert_near(area_where(&drilled, |tint| tint.y == 0.0), 2.0 * PI, 0.05);
}

#[test]
fn paint_has_a_crisp_edge_and_stays_in_its_group() {
    let mesh = triangles("tris=200 ao=0", "box 0,0,0 2 #fff;paint sphere .2,.1,1 .3 #f00");
    let (red, white) = (area_where(&mesh, |t| t.y == 0.0), area_where(&mesh, |t| t.y == 1.0));
    assert_near(red, PI * 0.09, 0.04);
    assert_near(red + white, 24.0, 1e-4);
    assert!(is_closed(&mesh));
    let grouped =
        triangles("ao=0", "box 0,0,0 1 #fff;group;  box 3,0,0 1 #fff;  paint box 0,0,0 99 #f00");
    assert_near(area_where(&grouped, |tint| tint.y == 1.0), 6.0, 1e-4);
}

#[test]
fn the_budget_is_nearly_spent_and_never_passed() {
    for budget in [100, 400, 1600] {
        let lines = "sphere 0,0,0 1 #fff;capsule 0,0,0 2,0,0 .4 #f00 blend=.3;sphere 0,3,0 .5 #00f";
        let count = triangles(&format!("tris={budget} ao=0"), lines).len();
        assert!((budget * 85 / 100..=budget).contains(&count), "{count} of {budget}");
    }
    let fault = mesh::build(&figure("tris=20", "box 1,0,0 1 #fff mirror")).unwrap_err();
    assert_eq!(fault.to_string(), "it needs at least 24 triangles, and `tris` is 20");
}

#[test]
fn triangles_are_dropped_only_when_buried_in_their_own_part() {
    assert_eq!(triangles("", "box 0,0,0 2 #fff;box 0,0,0 1 #fff").len(), 12);
    assert_eq!(triangles("", "box 0,0,0 2 #fff;part core;  box 0,0,0 1 #fff").len(), 24);
}

#[test]
fn a_floor_darkens_beside_a_block_unless_it_glows() {
    let floor_at = |glow: &str, x: f32| {
        let lines = format!("box 0,0,0 8,0,8 #fff grid=.5 {glow};box 0,1,0 1.9 #fff");
        let mesh = triangles("reach=1", &lines);
        mesh.iter().flatten().find(|v| v.position.distance(Vec3::X * x) < 1e-3).unwrap().tint.x
    };
    assert!(floor_at("", 1.0) < 0.75);
    assert_eq!([floor_at("", 3.0), floor_at("glow", 1.0)], [1.0, 1.0]);
}

#[test]
fn an_icon_shows_the_front_with_the_figures_left_on_the_right() {
    let mesh = triangles("glow", "box 1,0,0 2 #f00;box -1,0,0 2 #00f;box 0,0,-5 4,2,1 #0f0");
    let camera = render::Camera { yaw: 0.0, pitch: 0.0, span: Some(8.0), ..Default::default() };
    let icon = render::draw(&mesh, &camera, 32, 2.0);
    let row = [3, 7, 10, 20].map(|x| icon.get(x, 16));
    assert_eq!(row, [[0; 4], [13, 10, 18, 255], [0, 0, 255, 255], [255, 0, 0, 255]]);
}

#[test]
fn faults_name_the_file_and_line() {
    for (text, expected) in [
        ("model m\n  sphere 0,0,0 1", "a.model:2: the colour is missing"),
        ("model m\n  sphere 0,0 1 #fff", "a.model:2: the centre: expected x,y,z, not a pair"),
        ("model m\n  sphere 0,0,0 r #fff", "a.model:2: in `r`: `r` is not defined"),
        ("model m\n  sphere 0,0,0 1/0 #fff", "a.model:2: in `1/0`: the result is not a finite"),
        ("model m\n  sphere 0,0,0 1 #ff", "a.model:2: in `#ff`: a colour is #rgb or #rrggbb"),
        ("model m\n  box 0,0,0 1 #fff rund=1", "a.model:2: `rund` is not an option here"),
        ("model m\n  box (0,0,0 1 #fff", "a.model:2: a `(` is never closed"),
        ("model m\n  blob 0,0,0", "a.model:2: `blob` is not a shape"),
        ("model m\n    part a\n  part b", "a.model:3: the indentation matches no block"),
        ("model m\n  part a parent=b", "a.model:2: no part `b` comes before this one"),
        ("model m\n  else", "a.model:2: `else` must follow an `if`"),
        ("model m\n  part a", "a.model:1: `m` has no shapes"),
        ("model m\nmodel m", "a.model:2: `m` is already defined at a.model:1"),
        ("def d\n  box\nmodel m\n  use d", "a.model:2: the centre is missing (used at a.model:4)"),
        ("def d a=1\nmodel m\n  use d b=2", "a.model:3: `b` is not an option here"),
        ("model m\n  use m", "a.model:2: `m` uses itself without end"),
        ("model m\n  for i 999\n    for j 999", "a.model:3: the model repeats too much"),
    ] {
        let fault = format!("{:#}", last_model(text).err().expect(text));
        assert!(fault.starts_with(expected), "{fault}");
    }
}

#[test]
fn a_source_with_any_one_character_lost_bakes_or_fails_cleanly() {
    let text = "def d n=2\n  for i n\n    tube 0,i,0 1,1,0 2,0,1 #fa0 r=.1 r2=0\nmodel m tris=90\n  \
                part a pivot=1,0,0 mirror\n    use d n=1 scale=.5\n  \
                lathe 0,0,0 1,0 .5,1 #123 sides=4\n  prism 0,0,0 .1 0,0 1,0 (1+1),1 #fff rot=0,9,0";
    let mut baked = 0;
    for lost in 0..text.len() {
        let damaged = [&text[..lost], &text[lost + 1..]].concat();
        let models = language::parse("a.model", &damaged).and_then(|all| language::models(&all));
        for model in models.into_iter().flatten().flatten() {
            for vertex in mesh::build(&model.figure).iter().flatten().flatten().flatten() {
                assert!(vertex.position.is_finite() && vertex.normal.is_normalized(), "{damaged}");
                baked += 1;
            }
        }
    }
    assert!(baked > 0);
}
