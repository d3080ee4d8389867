//! The WebAssembly behind the npm package. It converts values and holds no rules of its own.
//!
//! Structured values cross as JSON. `web/hangtime/src` gives them their types, and documents
//! what each of these functions is for.

mod boundary;
mod calculators;
mod character;
mod export;
mod fit;
mod input;
mod level;
mod options;
mod profile;
mod reports;
mod router;
