//! What a level allows: routes, proofs, timing windows and tuning ranges.
