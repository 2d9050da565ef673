use std::fs;

use insta::assert_snapshot;
use serde_json::json;
use whybot_testsite::{Reply, Site};

use crate::run::Folder;

const FAULTY: &str =
    "User-agent: *\r\nDissallow: /cart/ # why\r\nDisallow: admin/\r\nDisallow: /a/\r\nDisallow: /a/b/\r\n";
const FIXED: &str = "User-agent: *\r\nDisallow: /cart/ # why\r\nDisallow: admin/\r\nDisallow: /a/\r\n";

fn folder() -> Folder {
    Folder::new().with("robots.txt", FAULTY)
}

fn read(folder: &Folder) -> String {
    fs::read_to_string(folder.0.path().join("robots.txt")).unwrap()
}

#[test]
fn text() {
    assert_snapshot!("text_en", folder().run("lint robots.txt").out);
    assert_snapshot!("text_tr", folder().run("lint robots.txt --lang tr").out);
}

#[test]
fn the_exit_code_follows_fail_on_and_ignore() {
    let code = |flags: &str| folder().run(&format!("lint robots.txt{flags}")).code;
    assert_eq!(code(""), 1);
    assert_eq!(code(" --ignore missing-slash"), 0);
    assert_eq!(code(" --ignore missing-slash --fail-on warning"), 1);
    assert_eq!(code(" --ignore nonsense"), 2);
    assert_eq!(code(" robots.new"), 2);
}

#[test]
fn machine_formats_place_a_finding_and_keep_text_as_text() {
    let folder = Folder::new().with("a,b.txt", "User-agent: *\nDisallow: [x](y)%0A\x1b\n");
    let finding = &folder.run("lint a,b.txt -f json").json()["findings"][0];
    assert_eq!(
        (&finding["code"], &finding["line"], &finding["span"]["column"]),
        (&json!("missing-slash"), &json!(2), &json!(11))
    );
    let result = &folder.run("lint a,b.txt -f sarif").json()["runs"][0]["results"][0];
    assert_eq!(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "a%2Cb.txt");
    assert!(result["message"]["text"].as_str().unwrap().starts_with(r"`\[x\](y)"));
    let github = folder.run("lint a,b.txt -f github").out;
    assert!(
        github
            .starts_with(r"::error file=a%2Cb.txt,line=2,col=11,endColumn=21,title=missing-slash::`[x](y)%250A\u{1b}`")
    );
    let coloured = folder.command(&["lint", "a,b.txt"]).env("CLICOLOR_FORCE", "1").output().unwrap().stdout;
    assert!(!String::from_utf8(coloured).unwrap().contains("%0A\x1b"));
}

#[test]
fn fix_keeps_every_other_byte_and_says_what_changes_for_others() {
    let folder = folder();
    let run = folder.run("lint robots.txt --fix");
    assert_eq!((read(&folder).as_str(), run.code), (FIXED, 1));
    assert!(run.err.contains("/cart/"), "{run:?}");
    assert_eq!(folder.run("lint robots.txt --fix").err, "");
    assert_eq!(folder.feed(&["lint", "-", "--fix"], FAULTY).out, FIXED);
}

#[cfg(unix)]
#[test]
fn fix_follows_a_link_keeps_permissions_and_spares_a_read_only_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = folder();
    let (file, link) = (folder.0.path().join("robots.txt"), folder.0.path().join("link"));
    symlink(&file, &link).unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
    assert_eq!((folder.run("lint link --fix").code, read(&folder).as_str()), (2, FAULTY));
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    folder.run("lint link --fix");
    assert_eq!((read(&folder).as_str(), link.is_symlink()), (FIXED, true));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 2);
}

#[test]
fn fix_refuses_a_file_that_was_not_read_whole() {
    let large = format!("{FAULTY}#{}", "x".repeat(whybot_fetch::ROBOTS_LIMIT));
    let folder = Folder::new().with("robots.txt", &large);
    assert_eq!(folder.run("lint robots.txt --fix").code, 2);
    assert!(read(&folder) == large);
}

#[test]
fn a_failing_site_is_an_error_and_is_never_fixed() {
    let site = Site::answering(Reply::status(503));
    let run = folder().run(&format!("lint {} -f json", site.url("")));
    assert_eq!((run.code, &run.json()["findings"][0]["code"]), (1, &json!("unreachable")));
    assert_eq!(folder().run(&format!("lint {} --ignore unreachable", site.url(""))).code, 3);
    assert_eq!(folder().run(&format!("lint {} --fix", site.url(""))).code, 2);
}
