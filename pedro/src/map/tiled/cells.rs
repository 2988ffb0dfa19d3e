//! Decodes a layer's tile numbers.

use std::{borrow::Cow, io::Read};

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::document::Data;
use crate::map::message::Problem;

/// Exactly `width` by `height` numbers. No more than that is ever unpacked.
pub fn decode<'a>(
    data: &'a Data,
    compression: &str,
    width: u32,
    height: u32,
) -> Result<Cow<'a, [u32]>, Problem> {
    let wanted = width * height;
    let numbers: Cow<[u32]> = match data {
        Data::Numbers(numbers) => numbers.into(),
        Data::Base64(text) => {
            let bytes = unpack(text, compression, 4 * (u64::from(wanted) + 1))?;
            bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
        }
    };
    match numbers.len() as u32 {
        found if found == wanted => Ok(numbers),
        found if found < wanted => Err(Problem::TooFewCells { width, height, wanted, found }),
        _ => Err(Problem::TooManyCells { width, height, wanted }),
    }
}

fn unpack(text: &str, compression: &str, most_bytes: u64) -> Result<Vec<u8>, Problem> {
    let text: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let packed = BASE64_STANDARD.decode(text).or(Err(Problem::DamagedCells))?;
    let source: Box<dyn Read> = match compression {
        "" => return Ok(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed.as_slice())),
        "gzip" => Box::new(GzDecoder::new(packed.as_slice())),
        "zstd" => Box::new(StreamingDecoder::new(&packed[..]).or(Err(Problem::DamagedCells))?),
        other => return Err(Problem::UnknownCompression { name: other.into() }),
    };
    let mut bytes = Vec::new();
    source.take(most_bytes).read_to_end(&mut bytes).or(Err(Problem::DamagedCells))?;
    Ok(bytes)
}
