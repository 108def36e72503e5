//! Remembers the other bugs that candidates run into on the way.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const MOST_CRASHES: usize = 16;

/// The smallest candidate for each signature. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct OtherCrashes(Arc<Mutex<BTreeMap<String, Vec<u8>>>>);

impl OtherCrashes {
    pub fn all(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn add(&self, signature: String, contents: &[u8]) {
        let mut all = self.all();
        if all.get(&signature).map_or(all.len() < MOST_CRASHES, |known| contents.len() < known.len()) {
            all.insert(signature, contents.to_vec());
        }
    }
}
