//! LZMA, in the one form that the `unpack` crate reads.

use std::io::Write;

use lzma_rust2::{LzmaOptions, LzmaWriter};

use crate::Outcome;

/// The length of `bytes` in four bytes, lowest first, and then their stream with no end marker.
pub(crate) fn pack(bytes: &[u8]) -> Outcome<Vec<u8>> {
    let options = LzmaOptions {
        lc: 3,
        // Neither wasm nor text is aligned, so a byte's position predicts nothing.
        lp: 0,
        pb: 0,
        nice_len: LzmaOptions::NICE_LEN_MAX,
        dict_size: 1 << 21,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
    writer.write_all(bytes)?;
    let stream = writer.finish()?;

    let mut unpacked = vec![0; bytes.len()];
    unpack::unpack(&stream, &mut unpacked);
    if unpacked != bytes {
        return Err("what was packed does not unpack to the same bytes".into());
    }
    Ok([&u32::try_from(bytes.len())?.to_le_bytes()[..], &stream].concat())
}
