//! One page of Markdown. It opens with its title and a paragraph that also serves as its description.
//!
//! A fenced block's name says what is drawn in its place; [`block`] lists the names.

use anyhow::{Context, Result, bail, ensure};
use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd, html::push_html};

use super::{Edition, answers, audit, example::Example, figures, findings, layout, tables};

pub struct Page {
    pub slug: &'static str,
    /// As plain text, like the description.
    pub title: String,
    pub description: String,
    source: String,
}

impl Page {
    pub fn new(slug: &'static str, source: String) -> Result<Self> {
        let mut events = parse(&source);
        let has_title = matches!(events.next(), Some(Event::Start(Tag::Heading { level: HeadingLevel::H1, .. })));
        let title = text_until(&mut events, TagEnd::Heading(HeadingLevel::H1));
        let has_lead = events.next() == Some(Event::Start(Tag::Paragraph));
        ensure!(has_title && has_lead, "a page opens with `# Title` and a paragraph");
        let description = text_until(&mut events, TagEnd::Paragraph);
        Ok(Self { slug, title, description, source })
    }

    pub fn body(&self, edition: &Edition) -> Result<Markup> {
        let (mut events, mut drawn) = (parse(&self.source), Vec::new());
        while let Some(event) = events.next() {
            drawn.push(match event {
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(head))) => {
                    let text = text_until(&mut events, TagEnd::CodeBlock);
                    let block = block(&head, &text, edition).with_context(|| format!("in the block:\n{text}"))?;
                    Event::Html(block.into_string().into())
                }
                Event::Html(tag) | Event::InlineHtml(tag) => bail!("put `{tag}` in backticks: a page holds no HTML"),
                other => other,
            });
        }
        let mut body = String::new();
        push_html(&mut body, drawn.into_iter());
        Ok(PreEscaped(body.replace("<table>", r#"<table class="table">"#)))
    }
}

fn block(head: &str, text: &str, edition: &Edition) -> Result<Markup> {
    let (name, finding) = head.split_once(' ').map_or((head, None), |(name, code)| (name, Some(code)));
    let example = || Example::new(text, finding, edition);
    Ok(match name {
        "checks" => figures::checks(&example()?),
        "lengths" => figures::lengths(&example()?)?,
        "route" => figures::route(&example()?),
        "size" => figures::size(&example()?)?,
        "answers" => answers::table(text, edition)?,
        "outage" => answers::outage(edition),
        "ai-tokens" => tables::ai_tokens(text, edition)?,
        "directives" => tables::directives(edition),
        "operators" => tables::operators(),
        "findings" => findings::all(edition)?,
        "audit-findings" => audit::findings(edition)?,
        "contents" => layout::contents(edition),
        "text" => html! { pre { code { (text) } } },
        _ => bail!("there is no block named `{name}`"),
    })
}

fn parse(source: &str) -> Parser<'_> {
    Parser::new_ext(source, Options::ENABLE_TABLES | Options::ENABLE_HEADING_ATTRIBUTES)
}

fn text_until(events: &mut Parser<'_>, end: TagEnd) -> String {
    let mut text = String::new();
    for event in events.take_while(|event| *event != Event::End(end)) {
        match event {
            Event::Text(part) | Event::Code(part) => text.push_str(&part),
            Event::SoftBreak => text.push(' '),
            _ => {}
        }
    }
    text
}
