//! Warnings for what the game shows or plays otherwise than Tiled shows it.

use glam::{Vec2, Vec3};

use super::class::Class;
use crate::map::{
    message::{Messages, Problem},
    tiled::{Content, Layer, Object, Plan, Shape},
};

/// For a tile layer that is solid or a cover, and so is bound to the grid.
pub fn of_grid_layer(plan: &Plan, layer: &Layer, is_solid: bool, warnings: &mut Messages) {
    let Content::Tiles { cells, nudge } = &layer.content else { return };
    let mut warn = |problem: Problem| warnings.add(problem.at(&*layer.info));
    if layer.info.parallax != Vec2::ONE {
        warn(Problem::SolidParallax);
    }
    if nudge.abs().max_element() > 0.01 {
        warn(Problem::SolidOffset);
    }
    let has_shapes = |gid| Some(plan.tiles.get(gid)?.details()?.has_collision_shapes);
    if is_solid && cells.iter().any(|&(_, gid)| has_shapes(gid) == Some(true)) {
        warn(Problem::CollisionShapes);
    }
}

/// For an object in the standard convention.
pub fn of_object(object: &Object, warnings: &mut Messages) {
    let layer = &*object.layer;
    let is_visible = layer.is_visible() && object.is_switched_on;
    match Class::of(object) {
        Some(class) if class.is_scenery() && !is_visible => {}
        // It is drawn as Tiled has it, like a text object of no class.
        Some(Class::Scrawl) if matches!(object.shape, Shape::Text(_)) => {}
        Some(class) => of_game_object(object, class, warnings),
        None if !is_visible => {}
        None => match (object.class.is_empty(), &object.shape) {
            (true, Shape::Tile(..) | Shape::Text(_)) => {}
            (true, _) if object.is_point() || object.properties.text("text").is_some() => {}
            (true, _) => warnings.add(Problem::PlainShapes.at(layer)),
            (false, Shape::Tile(..) | Shape::Text(_)) => {
                warnings.add(Problem::OnlyDrawn { class: (&object.class).into() });
            }
            (false, _) => warnings.add(Problem::UnknownClass.at(object)),
        },
    }
}

fn of_game_object(object: &Object, class: Class, warnings: &mut Messages) {
    let (layer, degrees) = (&*object.layer, object.frame.degrees);
    if !layer.is_visible() {
        warnings.add(Problem::HiddenLayer.at(layer));
    } else if !object.is_switched_on {
        warnings.add(Problem::HiddenObject.at(object));
    }
    let styles = [
        ("opacity", layer.tint.w * object.opacity != 1.0),
        ("tintcolor", layer.tint.truncate() != Vec3::ONE),
        ("parallax", layer.parallax != Vec2::ONE),
    ];
    for (attribute, _) in styles.into_iter().filter(|(_, is_set)| *is_set) {
        warnings.add(Problem::StyleIgnored { attribute: attribute.into() }.at(layer));
    }
    if let Shape::Other(shape) = object.shape
        && class.is_area()
    {
        warnings.add(Problem::ShapeAsBox { shape: shape.into() }.at(object));
    }
    if class.is_area() && degrees % 90.0 != 0.0 {
        warnings.add(Problem::RotationRounded { degrees: degrees.to_string().into() }.at(object));
    } else if !class.is_area() && !object.is_point() && degrees % 360.0 != 0.0 {
        warnings.add(Problem::RotationIgnored.at(object));
    }
}
