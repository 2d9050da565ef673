//! One sort for lists of any type.

/// A stable sort by a number. Shared with the other whybot crates, and no part of the public API.
///
/// The library's other sorts are compiled anew for each element type and closure, and each copy adds
/// about a kilobyte to the page's download. This one sorts only numbers, so all its uses share their code.
#[doc(hidden)]
pub fn sort_by_number<T>(items: &mut [T], number: impl FnMut(&T) -> u64) {
    items.sort_by_cached_key(number);
}
