//! What Explorer shows of a program: its icon, name and version.

use anyhow::{Context, Result};
use editpe::{
    Image, VersionInfo, VersionStringTable,
    constants::{
        CODE_PAGE_ID_EN_US, LANGUAGE_ID_EN_US, VS_COMMENTS, VS_FILE_DESCRIPTION, VS_FILE_VERSION,
        VS_INTERNAL_NAME, VS_ORIGINAL_FILENAME, VS_PRODUCT_NAME, VS_PRODUCT_VERSION,
    },
    types::{FixedFileInfo, VersionU16, VersionU32},
};

use crate::package::Identity;

/// `icon` is a square PNG, which is scaled to each size that Windows uses.
pub fn embed(program: &[u8], identity: &Identity, version: &str, icon: &[u8]) -> Result<Vec<u8>> {
    let mut exe = Image::parse(program).context("cargo built no Windows program")?;
    let mut resources = exe.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(image::load_from_memory(icon).context("cannot read the icon")?)?;
    resources.set_version_info(&version_info(identity, version)?)?;
    exe.set_resource_directory(resources)?;
    Ok(exe.data().to_vec())
}

fn version_info(identity: &Identity, version: &str) -> Result<VersionInfo> {
    let Identity { id, title, taglines, .. } = identity;
    let strings = [
        (VS_FILE_DESCRIPTION, title.clone()),
        (VS_PRODUCT_NAME, title.clone()),
        (VS_COMMENTS, taglines.join(" / ")),
        (VS_FILE_VERSION, version.to_owned()),
        (VS_PRODUCT_VERSION, version.to_owned()),
        (VS_INTERNAL_NAME, id.clone()),
        (VS_ORIGINAL_FILENAME, format!("{id}.exe")),
    ];
    let number =
        packed(version).with_context(|| format!("Windows cannot hold version {version}"))?;
    Ok(VersionInfo {
        info: FixedFileInfo { file_version: number, product_version: number, ..Default::default() },
        strings: vec![VersionStringTable {
            key: format!("{LANGUAGE_ID_EN_US:04X}{CODE_PAGE_ID_EN_US:04X}"),
            strings: strings.into_iter().map(|(key, text)| (key.to_owned(), text)).collect(),
        }],
        vars: vec![VersionU16 { major: LANGUAGE_ID_EN_US, minor: CODE_PAGE_ID_EN_US }],
    })
}

/// As four numbers of 16 bits, the last of them 0.
fn packed(version: &str) -> Option<VersionU32> {
    let mut numbers = version.split(['.', '-', '+']).map(|it| it.parse::<u16>().map(u32::from));
    let mut next = || numbers.next()?.ok();
    Some(VersionU32 { major: next()? << 16 | next()?, minor: next()? << 16 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_is_packed_without_its_suffix_or_refused() {
        assert_eq!(packed("1.2.3-rc.4"), Some(VersionU32 { major: 0x1_0002, minor: 0x3_0000 }));
        assert_eq!(packed("1.70000.0"), None);
    }
}
