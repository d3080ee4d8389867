//! What a level allows: routes, proofs, timing windows and tuning ranges.

#[allow(dead_code, unused_imports)]
mod bound;
