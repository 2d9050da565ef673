//! A page's robots tags and resources, and the noindex that tags and headers amount to.

use whybot_formats::*;

fn header(value: &str) -> RobotsTag {
    RobotsTag::Header { value: value.into() }
}

fn meta(name: &str, content: &str) -> RobotsTag {
    RobotsTag::Meta { name: name.into(), content: content.into() }
}

#[test]
fn robots_tags_are_found_only_where_they_are_tags() {
    let html = r#"<title><meta name=robots content=a></title><!-- <meta name=robots content=b> -->
        <script>"<meta name=robots content=c>"</script><template><meta name=robots content=d></template>
        <META CONTENT="NOINDEX, follow" NAME="Robots"><meta name=description content=none><meta name=viewport content="width=1">
        <meta http-equiv=X-Robots-Tag content=noindex><noscript><meta name=googlebot content=none></noscript>
        <body><svg><title/></svg><meta name=yandex content=noindex>"#;
    let expected = [meta("Robots", "NOINDEX, follow"), meta("googlebot", "none"), meta("yandex", "noindex")];
    assert_eq!(read_page(html.as_bytes()).robots_tags, expected);
    assert_eq!(read_page(&crate::fixtures::utf16(html, u16::to_le_bytes)).robots_tags, expected);
}

#[test]
fn resources_are_as_written_with_their_kind() {
    let page = read_page(b"<base target=_top><base href=' /b/ '><base href=/c/>
        <link rel='Alternate StyleSheet' href='a.css?x=1&amp;y=2'><link rel=canonical href=/no><link rel=modulepreload href=m.js>
        <script src=//cdn.a.com/a.js></script><script>document.write('<img src=no.png>')</script>
        <meta property=og:image content=og.png><meta property=og:image:width content=9><meta name=twitter:image content=t.png>
        <img src=a.png srcset='a.png 1x,w_2,h_2/b.png 2x, c.png, data:image/gif;base64,AAAA 3x'><img src=''><img src='\xfe.png'>
        <picture><source srcset=d.webp></picture><noscript><img src=e.png></noscript><img src=cut");
    let found: Vec<_> = page.resources.iter().map(|r| format!("{:?} {}", r.kind, r.url)).collect();
    assert_eq!(
        found,
        [
            "StyleSheet a.css?x=1&y=2",
            "Script m.js",
            "Script //cdn.a.com/a.js",
            "PreviewImage og.png",
            "PreviewImage t.png",
            "Image a.png",
            "Image w_2,h_2/b.png",
            "Image c.png",
            "Image d.webp",
            "Image e.png",
        ]
    );
    assert_eq!((page.base.as_deref(), page.undecodable_resources), (Some("/b/"), 1));
}

#[test]
fn a_header_parts_agents_from_directives_and_dates() {
    let tag = header(
        "max-snippet:-1, unavailable_after: Friday, 25-Jun-10 15:00:00 PST, otherbot: noindex, unavailable_after: 2020-09-21T10:00:00+03:00, nofollow",
    );
    let found: Vec<_> = tag.directives().iter().map(|d| (d.agent, d.name, d.value)).collect();
    assert_eq!(
        found,
        [
            (None, "max-snippet", Some("-1")),
            (None, "unavailable_after", Some("Friday, 25-Jun-10 15:00:00 PST")),
            (Some("otherbot"), "noindex", None),
            (Some("otherbot"), "unavailable_after", Some("2020-09-21T10:00:00+03:00")),
            (Some("otherbot"), "nofollow", None),
        ]
    );
}

#[test]
fn what_amounts_to_noindex_for_googlebot() {
    for (tag, expected) in [
        (header("NoIndex"), true),
        (header("none"), true),
        (header("GoogleBot : nofollow, noindex"), true),
        (header("otherbot: nofollow, googlebot:noindex"), true),
        (header("max-image-preview: large, noindex"), true),
        (header("unavailable_after: 25 Jun 2010 15:00:00 PST, noindex"), true),
        (header("otherbot: nofollow, noindex"), false),
        (header("googlebot-news: noindex"), false),
        (header("max-image-preview: none"), false),
        (header("googlebot: max-image-preview:none"), false),
        (header("unavailable_after: 25 Jun 2010 15:00:00 PST"), false),
        (header("noimageindex, indexifembedded"), false),
        (meta("ROBOTS", "index,noindex"), true),
        (meta("googlebot", "nofollow noindex"), true),
        (meta("bingbot", "noindex"), false),
        (meta("robots", "max-image-preview: none"), false),
    ] {
        assert_eq!(noindex(std::slice::from_ref(&tag), &["Googlebot"]).is_some(), expected, "{tag:?}");
    }
}

#[test]
fn the_answer_names_the_tag_and_a_scope_ends_with_its_header() {
    let tags = [meta("robots", "index"), header("otherbot: nofollow"), meta("googlebot", "noindex"), header("noindex")];
    assert_eq!(noindex(&tags, &["Googlebot-News", "Googlebot"]), Some(&tags[2]));
    assert_eq!(noindex(&tags, &["Bingbot"]), Some(&tags[3]));
}
