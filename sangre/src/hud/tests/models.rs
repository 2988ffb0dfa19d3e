//! The models that the rules need, and the shots that belong to one weapon.

use std::path::Path;

use crate::data::{Behaviour, Data, ShotLook};
use shared::data::DataFiles;

fn assert_modelled(prefix: &str, names: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/models");
    for name in names.split_whitespace() {
        assert!(folder.join(format!("{prefix}{name}.mesh")).is_file(), "{prefix}{name}");
    }
}

#[test]
fn the_ten_plain_shots_have_models() {
    assert_modelled("tiro_", "bolt arrow stake broken_flask note feather bone ember ray link");
}

#[test]
fn the_newer_weapons_throw_what_no_other_does() {
    let data = Data::load(&DataFiles::new(crate::DATA)).unwrap();
    let shot = |behaviour: Behaviour| match behaviour {
        Behaviour::Shot(look)
        | Behaviour::Lob(look)
        | Behaviour::Trap(look)
        | Behaviour::Dive(look) => Some(look),
        _ => None,
    };
    for (id, look) in [
        ("aceite_hirviendo", "Jar"),
        ("frasco_de_escarcha", "FrostFlask"),
        ("bomba_de_racimo", "Cluster"),
        ("abrojos", "Caltrop"),
        ("cepos", "Snare"),
        ("cuervos_cazadores", "Crow"),
        ("murcielagos_guardianes", "Bat"),
        ("rayo_de_sangre", "Blood"),
        ("perdigonera", "Pellet"),
    ] {
        let throwers =
            data.weapons.rows().iter().filter(|it| shot(it.behaviour) == ShotLook::named(look));
        assert_eq!(throwers.map(|it| it.id.as_str()).collect::<Vec<_>>(), [id]);
        assert_modelled("", &data.shots[data.shots.find(look).unwrap()].model);
    }
}

#[test]
fn every_prop_has_a_model() {
    let minerals = "plata chispa gema escarcha polvo esmeralda";
    assert_modelled("veta_", minerals);
    assert_modelled("botin_", minerals);
    assert_modelled("botin_", "alma_azul alma_verde alma_roja oro hierro sangre comida cofre");
    assert_modelled("botin_", "llave frasco huevo rosa pluma hongo mercurio campanita");
    assert_modelled("sitio_", "cofre_de_reliquias carreta prisionero sepulcro ataud pinchos caliz");
    assert_modelled("sitio_", "campana_embrujada cristal huevo_gargola osario relicario");
    assert_modelled("", "campana_de_extraccion altar_sangre pozo_almas forja tumba_abierta");
    assert_modelled("", "torreta tiro_snare totem veta_grisu columna_huesos");
    assert_modelled("", "linterna_de_animas sapo salamandra lechuza campanita");
}
