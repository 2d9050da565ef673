//! What surrounds a page's text: the head, the header, the ways to other pages and the footer.

use maud::{DOCTYPE, Markup, html};
use whybot_core::Crawler;

use super::{Edition, INDEX, markdown::Page};

pub const STYLES: &str = "/guide/guide.css";
pub const SCRIPT: &str = "/guide/theme.js";

/// One page of one edition.
pub fn article(page: &Page, body: &Markup, edition: &Edition, editions: &[Edition]) -> String {
    let labels = &edition.labels;
    let link = |to: &Page, label: &str| {
        html! { a href=(edition.address(to.slug)) aria-current=[(to.slug == page.slug).then_some("page")] { (label) } }
    };
    let place = edition.pages.iter().position(|it| it.slug == page.slug).unwrap_or_default();
    let neighbours = [("prev", &labels.previous, place.checked_sub(1)), ("next", &labels.next, Some(place + 1))];
    let content = html! {
        a.skip.button href="#text" { (labels.skip) }
        header.masthead.page {
            (brand())
            span.tagline { (labels.tagline) }
            a.masthead-link href=(edition.address(INDEX)) { (labels.guide) }
            @for other in editions.iter().filter(|other| other.code() != edition.code()) {
                a.masthead-link href=(other.address(page.slug)) lang=(other.code()) hreflang=(other.code()) {
                    (other.labels.language)
                }
            }
            a.button.primary href=(edition.tester(&[])) { (labels.tester) }
        }
        div.page.columns {
            main #text {
                article.prose { (body) }
                nav.neighbours aria-label=(labels.neighbours) {
                    @for (relation, label, place) in neighbours {
                        @if let Some(to) = place.and_then(|place| edition.pages.get(place)) {
                            a rel=(relation) href=(edition.address(to.slug)) { small { (label) } (to.title) }
                        }
                    }
                }
            }
            nav.pages aria-label=(labels.pages) {
                (link(&edition.pages[0], &labels.overview))
                @for (part, pages) in edition.parts() {
                    p.eyebrow { (part) }
                    ul { @for to in pages { li { (link(to, &to.title)) } } }
                }
            }
        }
        footer.colophon.page { p { (labels.colophon) " " time { (Crawler::FACTS_DATE) } "." } }
    };
    document(page, edition, &content)
}

/// `/guide/`, which cannot know its reader's language.
pub fn entrance(editions: &[Edition]) -> String {
    let content = html! {
        header.masthead.page { (brand()) }
        main.page.entrance {
            h1 { @for edition in editions { span lang=(edition.code()) { (edition.labels.guide) } " " } }
            ul.cards {
                @for edition in editions {
                    li lang=(edition.code()) {
                        a href=(edition.address(INDEX)) {
                            b { (edition.labels.language) }
                            span { (edition.pages[0].description) }
                        }
                    }
                }
            }
        }
    };
    document(&editions[0].pages[0], &editions[0], &content)
}

/// A card for each page, for the index.
pub fn contents(edition: &Edition) -> Markup {
    html! {
        @for (part, pages) in edition.parts() {
            h2 { (part) }
            ul.cards {
                @for page in pages {
                    li { a href=(edition.address(page.slug)) { b { (page.title) } span { (page.description) } } }
                }
            }
        }
    }
}

fn brand() -> Markup {
    html! { a.brand href="/" { img src="/favicon.svg" alt="" width="26" height="26"; "whybot" } }
}

fn document(page: &Page, edition: &Edition, content: &Markup) -> String {
    let document = html! {
        (DOCTYPE)
        html lang=(edition.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (page.title) " · whybot" }
                meta name="description" content=(page.description);
                link rel="icon" href="/favicon.svg" type="image/svg+xml";
                script src=(SCRIPT) {}
                link rel="stylesheet" href=(STYLES);
            }
            body { (content) }
        }
    };
    document.into_string() + "\n"
}
