//! What the shim and irreduce have to agree on. Both compile this file.

/// The programs that may hand the start of a tool over to a zygote. They wait for it, and do nothing else meanwhile.
pub const STARTERS: [&str; 6] = ["sh", "dash", "bash", "timeout", "env", "nice"];

/// A proxy has the `/proc` folder of its run open under this number.
pub const RUN_FILE: i32 = 213;
