//! Timing, and the tables that show it.

use std::{fmt::Display, hint::black_box, time::Instant};

/// A piece of work that gives a number, so that it cannot be optimised away.
pub type Work<'a> = Box<dyn FnMut() -> usize + 'a>;

/// The median seconds of each piece of work. They take turns, so that a busy moment slows them all.
pub fn medians(works: &mut [Work<'_>]) -> Vec<f64> {
    let sample = |work: &mut Work<'_>, repeats: usize| {
        let start = Instant::now();
        (0..repeats).for_each(|_| _ = black_box(work()));
        start.elapsed().as_secs_f64() / repeats as f64
    };
    // The very first run of quick work may build an index, and says little of the later ones.
    let warmed =
        |work: &mut Work<'_>| Some(sample(work, 1)).filter(|&cold| cold >= 0.1).unwrap_or_else(|| sample(work, 1));
    let first: Vec<f64> = works.iter_mut().map(warmed).collect();
    let mut samples = vec![Vec::new(); works.len()];
    for round in 0..21 {
        for (place, work) in works.iter_mut().enumerate() {
            // Slow work gets three samples, and quick work is repeated to fill 10 ms.
            if round < 3 || first[place] < 0.1 {
                samples[place].push(sample(work, (0.01 / first[place]).ceil() as usize));
            }
        }
    }
    samples.into_iter().map(middle).collect()
}

/// The median seconds of one piece of work.
pub fn median(work: impl FnMut() -> usize) -> f64 {
    medians(&mut [Box::new(work)])[0]
}

pub fn middle(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// Seconds, in the unit that suits them.
pub fn time(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|(size, _)| seconds >= *size).unwrap_or((1e-9, "ns"));
    format!("{} {unit}", rounded(seconds / size))
}

pub fn ratio(ratio: f64) -> String {
    format!("{}x", rounded(ratio))
}

fn rounded(value: f64) -> String {
    format!("{value:.*}", usize::from(value < 100.0))
}

pub fn header(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

pub fn row(cells: &[&dyn Display]) {
    println!("| {} |", cells.iter().map(ToString::to_string).collect::<Vec<_>>().join(" | "));
}
