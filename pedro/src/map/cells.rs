//! Decodes a layer's tile numbers.

use std::{borrow::Cow, io::Read};

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::document::Data;

/// Exactly `width` by `height` numbers. No more than that is ever unpacked.
pub fn decode<'a>(
    data: &'a Data,
    compression: &str,
    width: u32,
    height: u32,
) -> Result<Cow<'a, [u32]>, String> {
    let expected = width as usize * height as usize;
    let numbers: Cow<[u32]> = match data {
        Data::Numbers(numbers) => numbers.into(),
        Data::Base64(text) => {
            let bytes = unpack(text, compression, 4 * (expected as u64 + 1))?;
            bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
        }
    };
    let found = match numbers.len() {
        count if count == expected => return Ok(numbers),
        count if count < expected => format!("only {count}"),
        _ => "more".to_owned(),
    };
    Err(format!(
        "{width}×{height} needs {expected} tiles, but it holds {found}; save the map again from Tiled"
    ))
}

fn unpack(text: &str, compression: &str, most_bytes: u64) -> Result<Vec<u8>, String> {
    let damaged = |error: &dyn std::fmt::Display| {
        format!("its tile data is damaged ({error}); save the map again from Tiled")
    };
    let text: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let packed = BASE64_STANDARD.decode(text).map_err(|error| damaged(&error))?;
    let source: Box<dyn Read> = match compression {
        "" => return Ok(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed.as_slice())),
        "gzip" => Box::new(GzDecoder::new(packed.as_slice())),
        "zstd" => Box::new(StreamingDecoder::new(packed.as_slice()).map_err(|it| damaged(&it))?),
        other => {
            return Err(format!("the compression '{other}' is unknown; use zlib, gzip or zstd"));
        }
    };
    let mut bytes = Vec::new();
    source.take(most_bytes).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes)
}
