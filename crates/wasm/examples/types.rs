//! Writes the TypeScript declarations of all that crosses to the page as JSON, to the file named.

use std::{collections::BTreeMap, env, error::Error, fs};

use ts_rs::{Config, TS, TypeVisitor};

fn main() -> Result<(), Box<dyn Error>> {
    let mut types = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    // Each brings the types that it holds.
    types.visit::<whybot_report::AuditReport>();
    types.visit::<whybot_report::PageFacts>();
    types.visit::<whybot_report::SitemapListing>();
    types.visit::<whybot_report::Choices>();
    types.visit::<whybot_report::CrawlerTable>();
    types.visit::<whybot_report::CrawlerVerdicts>();
    types.visit::<whybot_report::DiffReport>();
    types.visit::<whybot_report::Lang>();
    types.visit::<whybot_report::Story>();
    types.visit::<whybot_wasm::Address>();
    types.visit::<whybot_wasm::TextEdit>();
    types.visit::<whybot_wasm::Generation>();
    types.visit::<whybot_wasm::Issue>();
    types.visit::<whybot_wasm::Groups>();
    types.visit::<whybot_wasm::Overview>();
    types.visit::<whybot_wasm::Token>();
    types.visit::<whybot_wasm::Vocabulary>();
    types.visit::<whybot_wasm_lists::ListAccount>();
    types.visit::<whybot_wasm_lists::ListFilter>();
    types.visit::<whybot_wasm_lists::ListRow<'static>>();
    types.visit::<whybot_wasm_lists::ListTotals>();

    let body: String = types.by_name.into_values().map(|declaration| format!("\nexport {declaration}\n")).collect();
    let path = env::args_os().nth(1).ok_or("name the file to write")?;
    Ok(fs::write(path, format!("// Generated from Rust by `cargo xtask web`.\n{body}"))?)
}

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only named types have a path; `Vec` and the like are written out where they are used.
        if T::output_path().is_none() {
            return;
        }
        let declaration = T::decl(&self.config);
        match self.by_name.insert(T::ident(&self.config), declaration.clone()) {
            Some(earlier) => assert_eq!(earlier, declaration, "two types have one name"),
            None => T::visit_dependencies(self),
        }
    }
}
