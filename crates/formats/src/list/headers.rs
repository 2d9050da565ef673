//! The headers that exports use. A URL column is found by its content: these names only tell a header from a
//! title, and break ties. They are written folded: lower case, with no dot or dotless `i` distinction.

/// Names for the address of the row itself.
const ADDRESS: &[&str] =
    &["url", "urls", "uri", "url'ler", "address", "adres", "adresse", "dirección", "indirizzo", "endereço", "loc"];

const PAGE: &[&str] = &[
    "page",
    "pages",
    "top pages",
    "page url",
    "landing page",
    "sayfa",
    "sayfalar",
    "en popüler sayfalar",
    "en alakali sayfalar",
    "sayfa url'si",
    "açiliş sayfasi",
    "seite",
    "página",
];

const OTHER: &[&str] = &[
    "link",
    "links",
    "path",
    "page path",
    "domain",
    "domains",
    "host",
    "site",
    "sites",
    "website",
    "bağlanti",
    "yol",
    "alan adi",
];

const CLICKS: &[&str] = &[
    "clicks",
    "tiklamalar",
    "tiklama",
    "tiklama sayisi",
    "tiklanma",
    "klicks",
    "clics",
    "clic",
    "cliques",
    "klikken",
    "kliknięcia",
    "клики",
    "クリック数",
    "클릭수",
    "点击次数",
];

/// How surely a header names the column to test.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Naming {
    Unknown,
    Other,
    Page,
    Address,
}

pub(super) fn naming(header: &str) -> Naming {
    let name = fold(header);
    [(ADDRESS, Naming::Address), (PAGE, Naming::Page), (OTHER, Naming::Other)]
        .into_iter()
        .find_map(|(names, naming)| names.contains(&name.as_str()).then_some(naming))
        .unwrap_or(Naming::Unknown)
}

/// The index of the clicks column. A comparison has one for each period, and the recent one comes first.
pub(super) fn clicks_column(header: &[String]) -> Option<usize> {
    let names: Vec<String> = header.iter().map(|name| fold(name)).collect();
    let qualified = |name: &String| name.ends_with(" clicks") || name.ends_with(" tiklamalar");
    let exact = names.iter().position(|name| CLICKS.contains(&name.as_str()));
    exact.or_else(|| names.iter().position(qualified))
}

/// Whether this is the header of Search Console's table of reasons.
pub(super) fn is_search_console_summary(header: &[String]) -> bool {
    let has = |names: &[&str]| header.iter().any(|cell| names.contains(&fold(cell).as_str()));
    has(&["source", "kaynak"]) && has(&["validation", "doğrulama"])
}

/// Lower case in which Turkish `I`, `İ`, `ı` and `i` are all one letter, and `_` is a space.
pub(super) fn fold(header: &str) -> String {
    let letter = |c: char| match c {
        'ı' => Some('i'),
        '_' => Some(' '),
        '’' => Some('\''),
        '\u{307}' => None,
        _ => Some(c),
    };
    header.trim().chars().flat_map(char::to_lowercase).filter_map(letter).collect()
}
