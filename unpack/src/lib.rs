//! Unpacks what `xtask pack` packs: LZMA with lc=3, lp=0 and pb=0, a fifth smaller than deflate.
//!
//! It ships as a wasm module of its own, since JavaScript would spend four times as long warming
//! up. It is for the build's own data, which the build unpacks once as a check.

#![no_std]

mod packets;
mod range;

/// Fills `output`, which must have the length of what was packed.
pub fn unpack(packed: &[u8], output: &mut [u8]) {
    let mut decoder = packets::Decoder::new(packed, output);
    while !decoder.is_done() {
        decoder.packet();
    }
}

#[cfg(target_family = "wasm")]
mod export {
    /// Unpacks the first `packed` bytes at `start` into the `unpacked` bytes that follow them.
    ///
    /// # Safety
    /// The caller must have added that much memory at `start`.
    #[unsafe(no_mangle)]
    unsafe extern "C" fn unpack(start: *mut u8, packed: usize, unpacked: usize) {
        let memory = unsafe { core::slice::from_raw_parts_mut(start, packed + unpacked) };
        let (packed, output) = memory.split_at_mut(packed);
        super::unpack(packed, output);
    }

    #[panic_handler]
    fn trap(_: &core::panic::PanicInfo) -> ! {
        core::arch::wasm32::unreachable()
    }
}
