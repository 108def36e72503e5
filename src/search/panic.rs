//! Keeps a fault of our own from costing the user the work done so far.

use std::panic::{self, AssertUnwindSafe};

/// The result of `work`, or the message that it panicked with.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let fixed = payload.downcast_ref::<&str>().map(|message| (*message).to_owned());
        fixed.or_else(|| payload.downcast_ref::<String>().cloned()).unwrap_or_default()
    })
}
