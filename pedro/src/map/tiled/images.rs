//! A map's images. Each is measured when it is first named, and unpacked only once the whole map
//! is known to fit the budget.

use std::{collections::BTreeMap, io::Cursor};

use glam::UVec2;

use super::{Files, document::Source, files};
use crate::{
    level::artwork::{Image, ImageId},
    map::message::{FileFault, Message, Messages, Place, Problem},
};

const LONGEST_SIDE: u32 = 16_384;

type ColourKey = Option<[u8; 3]>;

#[derive(Default)]
pub struct Images {
    known: BTreeMap<(String, ColourKey), Option<(ImageId, UVec2)>>,
    measured: Vec<(String, Image)>,
}

impl Images {
    /// An image that the file `holder` names, with its size, unless it cannot be used.
    pub fn load(
        &mut self,
        holder: &str,
        source: &Source,
        colour_key: ColourKey,
        files: &mut Files,
        warnings: &mut Messages,
    ) -> Result<Option<(ImageId, UVec2)>, Message> {
        let path = match source {
            Source::File(path) => files::beside(holder, path),
            Source::None => return Ok(None),
            Source::Embedded => {
                warnings.add(Problem::EmbeddedImage);
                return Ok(None);
            }
        };
        if let Some(&known) = self.known.get(&(path.clone(), colour_key)) {
            return Ok(known);
        }
        // A file that was accepted as a map, tileset or template stays accepted.
        let was_known = files.is_known(&path);
        let found = match files.bytes(&path)?.and_then(|png| Ok((measure(&png)?, png))) {
            Ok((size, png)) => {
                let in_file = |why: Problem| why.at(Place::File { path: (&path).into() });
                files.budget.spend_on_image(size).map_err(in_file)?;
                // With another colour key it is unpacked again.
                files
                    .budget
                    .spend(if was_known { png.len() as u64 } else { 0 })
                    .map_err(in_file)?;
                self.measured.push((path.clone(), Image { png, size, colour_key }));
                Some((ImageId(self.measured.len() - 1), size))
            }
            Err(fault) => {
                if !was_known {
                    files.reject(&path, fault.clone());
                }
                warnings.add(Problem::BadImage { path: (&path).into(), fault });
                None
            }
        };
        self.known.insert((path, colour_key), found);
        Ok(found)
    }

    /// By [`ImageId`], with a gap for each that is damaged further in than its size.
    pub fn verified(self, files: &mut Files, warnings: &mut Messages) -> Vec<Option<Image>> {
        let verify = |(path, image): (String, Image)| {
            if unpack(&image.png).is_ok() {
                return Some(image);
            }
            files.reject(&path, FileFault::DamagedPng);
            warnings.add(Problem::BadImage { path: path.into(), fault: FileFault::DamagedPng });
            None
        };
        self.measured.into_iter().map(verify).collect()
    }
}

fn measure(png: &[u8]) -> Result<UVec2, FileFault> {
    if !png.starts_with(b"\x89PNG") {
        return Err(FileFault::NotPng);
    }
    let mut decoder = decoder(png);
    let (width, height) = decoder.read_header_info().or(Err(FileFault::DamagedPng))?.size();
    if width.max(height) > LONGEST_SIDE {
        return Err(FileFault::HugePng { width, height, most: LONGEST_SIDE });
    }
    Ok(UVec2::new(width, height))
}

/// Goes through every row, and keeps none.
fn unpack(png: &[u8]) -> Result<(), png::DecodingError> {
    let mut reader = decoder(png).read_info()?;
    while reader.next_row()?.is_some() {}
    Ok(())
}

/// Gives eight bits a channel, and skips the parts that are packed but not drawn.
pub fn decoder(png: &[u8]) -> png::Decoder<Cursor<&[u8]>> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder
}
