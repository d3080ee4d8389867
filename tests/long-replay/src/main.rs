//! Long games that use everything the controller has, and a hash of every tick of each.
//!
//! `cargo xtask test` builds this for each target and compares what it prints with
//! `pinned-hash.txt`. Any edit to the level, the profiles or the player changes those hashes.

mod game;
mod level;
mod profiles;
#[cfg(test)]
mod tests;

use hangtime::Character;

use game::{Edition, Game};

const TICKS: u32 = 100_000;

/// Prints a line for each game: the hash of a straight play, and of one that is saved and restored
/// after every tick.
fn main() {
    for edition in Edition::ALL {
        println!("{:016x} {:016x}", hash(edition, false), hash(edition, true));
    }
}

/// WebAssembly has no standard output, so `run-wasm.mjs` calls this instead of `main`.
#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
extern "C" fn replay_hash(edition: usize, restores: u32) -> u64 {
    hash(Edition::ALL[edition], restores != 0)
}

/// FNV-1a over each tick's whole saved state and its events.
fn hash(edition: Edition, restores: bool) -> u64 {
    let mut game = Game::new(edition);
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    for _ in 0..TICKS {
        let events = game.tick();
        let saved = game.character.to_bytes();
        let names = events.iter().flat_map(|event| event.name().bytes());
        for byte in saved.iter().copied().chain(names) {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
        if restores {
            game.character = Character::from_bytes(&saved).expect("a saved state restores");
        }
    }
    hash
}
