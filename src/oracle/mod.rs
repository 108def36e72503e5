//! Says whether a candidate still has the bug.
//!
//! What counts as the bug is a [`Bug`]: one [`Property`] of a run, and the user's patterns. How hard a candidate is
//! tested for it is a [`Policy`]. The [`Oracle`] puts the two to work, and is the search's judge.

mod bug;
mod comparison;
mod conduct;
mod definedness;
mod goal;
mod judge;
mod limits;
mod other_crashes;
mod patterns;
mod policy;
mod property;
mod validity;
mod witness;

pub use bug::Bug;
pub use comparison::{Bench, Comparison, Finding, Rigour};
pub use conduct::Conduct;
pub use definedness::Definedness;
pub use goal::Goal;
pub use judge::Oracle;
pub use limits::Allowance;
pub use other_crashes::OtherCrashes;
pub use patterns::{BadPattern, Matcher, Patterns};
pub use policy::{Cutoff, Doubt, Policy, Rate, Verification};
pub use property::{Expected, Property, Recipe};
pub use validity::{INVALID_MODULE, OwnCheck, Validity};
pub use witness::{Claim, Witness};
