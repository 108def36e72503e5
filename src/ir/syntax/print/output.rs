//! What the printers of IR and of machine IR have in common.

/// Builds a text by chained calls.
pub trait Output: Sized {
    fn out(&mut self) -> &mut String;

    fn put(&mut self, text: &str) -> &mut Self {
        self.out().push_str(text);
        self
    }

    /// Prints `items` with commas between them.
    fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        for (position, item) in items.into_iter().enumerate() {
            print(self.put(if position == 0 { "" } else { ", " }), item);
        }
        self
    }
}
