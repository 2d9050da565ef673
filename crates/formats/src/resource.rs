//! What a page needs a crawler to fetch. These types need no reader.

/// Something that a page loads, or offers as its preview.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Resource {
    pub kind: ResourceKind,
    /// Without surrounding space or HTML escapes. `read_page` leaves it relative.
    pub url: String,
}

/// What a resource is to its page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum ResourceKind {
    StyleSheet,
    Script,
    Image,
    /// An Open Graph or Twitter image.
    PreviewImage,
}
