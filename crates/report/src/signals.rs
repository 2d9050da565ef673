//! Content-Signal and Content-Usage lines, in sentences.

use std::borrow::Cow;

use whybot_analysis::signals::{Fault, Preference, Signal, Syntax};

use crate::{Arg, Words, say};

impl Words {
    /// What a line states. What is wrong with it is for [`Self::signal_fault`].
    pub fn signal(&self, signal: &Signal) -> String {
        let phrase = |preference: &Preference| match *preference {
            Preference::Grants(usage) => self.name("signal-grants", usage.code()),
            Preference::Refuses(usage) => self.name("signal-refuses", usage.code()),
            Preference::Reuse(reuse) => self.name("signal-reuse", reuse.code()),
        };
        let phrases: Vec<String> = signal.preferences.iter().map(phrase).collect();
        let mut sentence = match &signal.path {
            _ if phrases.is_empty() => say!(self, "signal-nothing"),
            Some(path) => format!("{} {}.", say!(self, "signal-for-path", path = path), phrases.join("; ")),
            None => format!("{} {}.", say!(self, "signal-for-site"), phrases.join("; ")),
        };
        if !signal.unknown_keys.is_empty() {
            let keys = Arg::Codes(signal.unknown_keys.iter().map(Cow::from).collect());
            sentence = format!("{sentence} {}", say!(self, "signal-unknown-keys", keys = keys));
        }
        sentence
    }

    /// What is malformed, and what to write.
    pub fn signal_fault(&self, syntax: Syntax, fault: &Fault) -> String {
        let problem =
            say!(self, &format!("signal-fault-{}", fault.kind.code()), item = &fault.item, key = syntax.code());
        let advice = match &fault.suggestion {
            Some(item) => say!(self, "signal-write", item = item),
            None => self.name("signal-form", syntax.code()),
        };
        format!("{problem} {advice}")
    }
}
