//! Each kind of undefined behaviour fires, and a near miss does not.
